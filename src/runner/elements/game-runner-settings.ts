import type { PropertyDeclarations } from 'lit';
import { ArcadeElement } from '../../shared/arcade-element.js';
import { readFlag, readNumber, type NumberRule } from '../../shared/attributes.js';
import { BACKGROUNDS, readChoice, SKINS, TUNES } from '../choices.js';
import type { BackgroundName, SkinName, TuneName } from '../choices.js';
import type { GameRunnerEventMap } from '../events.js';
import type { GameController } from '../game-controller.js';
import type { TextKey } from '../text/index.js';
import type { Extras } from './extras.js';

const SPEED: NumberRule = { min: 0.5, max: 1, fallback: 1, round: Number };

/** The attributes of `<game-runner>` that only hold a value. */
export abstract class GameRunnerSettings extends ArcadeElement<
  TextKey,
  GameRunnerEventMap,
  GameController,
  Extras
> {
  static override properties: PropertyDeclarations = {
    background: {},
    skin: {},
    tune: {},
    speed: {},
    muted: { type: Boolean },
    practice: { type: Boolean },
    source: {},
  };

  /** Map text to play. It beats an inline map and `src`. */
  source: string | null = null;

  #background: BackgroundName = 'dusk';
  #skin: SkinName = 'smile';
  #tune: TuneName = 'pulse';
  #speed = 1;
  #muted = false;
  #practice = false;

  /**
   * `dusk`, `city` or `glacier`.
   * @default dusk
   */
  get background(): BackgroundName {
    return this.#background;
  }

  set background(value: string | null) {
    this.#background = readChoice('background', value, BACKGROUNDS);
  }

  /**
   * The cube: `smile`, `robot` or `cat`.
   * @default smile
   */
  get skin(): SkinName {
    return this.#skin;
  }

  set skin(value: string | null) {
    this.#skin = readChoice('skin', value, SKINS);
  }

  /**
   * `pulse`, `drift` or `rush`.
   * @default pulse
   */
  get tune(): TuneName {
    return this.#tune;
  }

  set tune(value: string | null) {
    this.#tune = readChoice('tune', value, TUNES);
  }

  /**
   * No music and no sound effects.
   * @default false
   */
  get muted(): boolean {
    return this.#muted;
  }

  set muted(value: boolean | '' | null) {
    this.#muted = readFlag(value);
  }

  /**
   * A retry starts from the last checkpoint, `speed` applies, and the run sets no best.
   * @default false
   */
  get practice(): boolean {
    return this.#practice;
  }

  set practice(value: boolean | '' | null) {
    this.#practice = readFlag(value);
  }

  /**
   * The speed of practice mode, from 0.5 to 1.
   * @default 1
   */
  get speed(): number {
    return this.#speed;
  }

  set speed(value: number | string | null) {
    this.#speed = readNumber('speed', value, SPEED);
  }
}
