import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { FLAG, readFlag, readNumber, type NumberRule } from '../shared/attributes.js';
import { childScope } from '../shared/children.js';
import type { CommandMap } from '../shared/controller/commands.js';
import type { Emitted } from '../shared/events.js';
import type { GameDefinition } from '../shared/game-definition.js';
import { GameElement } from '../shared/game-element.js';
import { BACKGROUNDS, DEFAULT_PREFERENCES, readChoice, SKINS, TUNES } from './choices.js';
import type { BackgroundName, SkinName, TuneName } from './choices.js';
import type { Change, Command } from './commands.js';
import { CONTROLS } from './controls.js';
import { describeChange } from './describe-change.js';
import { eventsFor, type GameRunnerEventMap } from './events.js';
import { createFeatures } from './features/index.js';
import { GameController } from './game-controller.js';
import { gameStyles } from './game-runner.styles.js';
import { MAP_NAMES, type MapName } from './maps/index.js';
import { PageMap, pageReader } from './page-reader.js';
import { BEST, FORMAT } from './stored.js';
import { CORE_WORDS } from './text/en.js';
import { translations, type TextKey } from './text/index.js';
import type { Types } from './types.js';
import { BoardView } from './views/board-view.js';
import { StatusBar } from './views/status-bar.js';

const SPEED: NumberRule = { min: 0.5, max: 1, fallback: 1, round: Number };

const DEFINITION: GameDefinition<Types> = {
  format: FORMAT,
  controls: CONTROLS,
  words: CORE_WORDS,
  styles: gameStyles,
  translations,
  children: childScope({ 'board-view': BoardView, 'status-bar': StatusBar }),
};

/**
 * A one-button runner that plays plain-text maps.
 *
 * @tag game-runner
 * @fires game-won - The player reached the finish.
 * @fires game-over - The player crashed.
 * @slot over - Replaces the heading and summary on the crash card.
 * @csspart time - The counter of the run's time.
 * @csspart attempts - The counter of attempts.
 * @csspart progress - The bar of the run's progress.
 * @csspart progress-value - The filled part of the progress bar.
 * @csspart prompt - The line of text over the board.
 * @csspart play - The play button.
 * @csspart pause - The pause button.
 * @csspart music - The button that turns the sound on and off.
 * @csspart over - The crash card.
 * @csspart retry - The crash card's button for another attempt.
 * @csspart next - The button for the next map.
 * @csspart show-me - The button that plays a winning run.
 * @csspart field - A list or a checkbox in the settings.
 */
export class GameRunner extends GameElement<Types, TextKey> {
  /** Map text to play. It beats an inline map and `src`. */
  @property() source: string | null = null;

  readonly #preferences = { ...DEFAULT_PREFERENCES };

  /** @internal */
  protected readonly controller = new GameController(this.store.table(BEST), (course) =>
    this.store.freeGames(course).find(({ game }) => game.course.id === course.id),
  );
  readonly #features = createFeatures(this.featureHost, this);
  readonly #map = new PageMap(undefined);

  /** @internal */
  protected readonly commands: CommandMap<Command> = {
    ...this.controller.commands,
    advance: (frame) => this.controller.commands.advance(frame) && this.requestUpdate(),
    music: () => void (this.muted = !this.muted),
    'hide-result': () => this.#features.result.hide(),
  };

  constructor() {
    super(DEFINITION);
    this.assemble(pageReader(this.#map), this.#features);
  }

  /**
   * A built-in map: `first-steps`, `hopscotch`, `springboard`, `rooftops`, `thicket` or `gauntlet`. It follows the menu, and is `null` on a custom map.
   * @default first-steps
   */
  @property()
  get map(): MapName | null {
    return this.#map.pending ?? this.controller.course.name;
  }

  set map(value: string | null) {
    this.#map.ask(value ? readChoice('map', value, MAP_NAMES) : undefined, this.map);
  }

  /**
   * `dusk`, `city` or `glacier`.
   * @default dusk
   */
  @property()
  get background(): BackgroundName {
    return this.#preferences.background;
  }

  set background(value: string | null) {
    this.#preferences.background = readChoice('background', value, BACKGROUNDS);
  }

  /**
   * The cube: `smile`, `robot` or `cat`.
   * @default smile
   */
  @property()
  get skin(): SkinName {
    return this.#preferences.skin;
  }

  set skin(value: string | null) {
    this.#preferences.skin = readChoice('skin', value, SKINS);
  }

  /**
   * `pulse`, `drift` or `rush`.
   * @default pulse
   */
  @property()
  get tune(): TuneName {
    return this.#preferences.tune;
  }

  set tune(value: string | null) {
    this.#preferences.tune = readChoice('tune', value, TUNES);
  }

  /**
   * No music and no sound effects.
   * @default false
   */
  @property({ type: Boolean, converter: FLAG })
  get muted(): boolean {
    return this.#preferences.muted;
  }

  set muted(value: boolean | '' | null) {
    this.#preferences.muted = readFlag(value);
  }

  /**
   * A retry starts from the last checkpoint, `speed` applies, and the run sets no best.
   * @default false
   */
  @property({ type: Boolean, converter: FLAG })
  get practice(): boolean {
    return this.controller.mode.practice;
  }

  set practice(value: boolean | '' | null) {
    this.controller.setMode({ practice: readFlag(value) });
  }

  /**
   * The speed of practice mode, from 0.5 to 1.
   * @default 1
   */
  @property()
  get speed(): number {
    return this.controller.mode.speed;
  }

  set speed(value: number | string | null) {
    this.controller.setMode({ speed: readNumber('speed', value, SPEED) });
  }

  /** Begins an attempt, or goes on after a pause. In practice mode, an attempt begins at the last checkpoint. */
  start(): void {
    this.dispatch({ type: 'start' });
  }

  /** Pauses a run. */
  pause(): void {
    this.dispatch({ type: 'pause' });
  }

  /** Plays a winning run for the player to watch. Gives `false` if there is none, or if the map changes first. */
  showMe(): Promise<boolean> {
    return this.#features.guide.show(this.synced.course);
  }

  protected override render(): TemplateResult {
    const { state, course, play } = this.controller;
    const overlay = this.renderFeatures('overlay');
    const statusBar = html`<status-bar
      class="status"
      part="status-bar"
      ?inert=${!!overlay}
      .state=${state}
      .muted=${this.muted}
      .controls=${this.shown}
      .text=${this.text}
      @command=${this.onCommand}
    ></status-bar>`;
    const board = html`<board-view
      class="stage"
      ?inert=${this.isBoardCovered}
      .state=${state}
      .map=${course.map}
      .play=${play}
      .practice=${this.practice}
      .background=${this.background}
      .skin=${this.skin}
      .sounds=${this.#features.sound.entities}
      .text=${this.text}
      .playable=${!this.readOnly}
      .underCard=${!!overlay}
      @command=${this.onCommand}
      @rest=${this.#features.sound.rest}
    ></board-view>`;
    return this.renderFrame([this.shown.length ? statusBar : nothing, board], overlay);
  }

  /** @internal */
  protected describe(change: Change): string | undefined {
    // The message would take away an error that the player has stopped to read.
    if (change.reason === 'pause' && this.showsNotice) return undefined;
    return describeChange(change, this.controller.state, this.text);
  }

  /** @internal */
  protected eventsFor(change: Change): Emitted<GameRunnerEventMap>[] {
    return eventsFor(change, this.controller);
  }
}
