import type { PropertyDeclarations } from 'lit';
import { readFlag, readNumber, type NumberRule } from '../../shared/attributes.js';
import { GridElement } from '../../shared/grid-element.js';
import { MAX_TILE } from '../engine/board.js';
import { DEFAULT_FOUR_CHANCE } from '../engine/game.js';
import { MAX_UNDO } from '../engine/move-log.js';
import type { Game2048EventMap } from '../events.js';
import type { GameController } from '../game-controller.js';
import type { TextKey } from '../text/index.js';
import type { Extras } from './extras.js';
import type { TileLooks } from './tile.js';

const FOUR_CHANCE: NumberRule = { min: 0, max: 1, fallback: DEFAULT_FOUR_CHANCE, round: Number };
const UNDO_LIMIT: NumberRule = { min: 0, max: MAX_UNDO, fallback: MAX_UNDO };
const TARGET: NumberRule = { min: 2, max: MAX_TILE, fallback: 0, round: Number };

/** The attributes of `<game-2048>` that only hold a value. */
export abstract class Game2048Settings extends GridElement<
  TextKey,
  Game2048EventMap,
  GameController,
  Extras
> {
  static override properties: PropertyDeclarations = {
    seed: {},
    fourChance: { attribute: 'four-chance' },
    target: {},
    undoLimit: { attribute: 'undo-limit' },
    screen: {},
    autoplay: { type: Boolean, reflect: true },
    tiles: { attribute: false },
  };

  /** Any text: the same seed and moves give the same game. `daily` is the UTC date. */
  seed: string | number | null = null;

  /** The opening screen. */
  screen: 'game' | 'home' = 'game';

  /** A label, picture or colours for each tile value. */
  tiles: TileLooks | null = null;

  #autoplay = false;
  #fourChance = DEFAULT_FOUR_CHANCE;
  #undoLimit = MAX_UNDO;
  #target: number | null = null;

  /**
   * The game plays itself, until a key, a tap or the Stop button ends it.
   * @default false
   */
  get autoplay(): boolean {
    return this.#autoplay;
  }

  set autoplay(value: boolean | '' | null) {
    this.#autoplay = readFlag(value);
  }

  /**
   * The chance that a new tile is a 4. A game under way keeps the chance that it began with.
   * @default 0.1
   */
  get fourChance(): number {
    return this.#fourChance;
  }

  set fourChance(value: number | string | null) {
    this.#fourChance = readNumber('four-chance', value, FOUR_CHANCE);
  }

  /**
   * How many moves undo can take back, from 0 to 5.
   * @default 5
   */
  get undoLimit(): number {
    return this.#undoLimit;
  }

  set undoLimit(value: number | string | null) {
    this.#undoLimit = readNumber('undo-limit', value, UNDO_LIMIT);
  }

  /** The winning tile, rounded up to a power of two. Unset, it is 2048, or 2 to the power of the cell count if that is less. */
  get target(): number | null {
    return this.#target;
  }

  set target(value: number | string | null) {
    const tile = readNumber('target', value, TARGET);
    this.#target = tile ? 2 ** (32 - Math.clz32(Math.ceil(tile) - 1)) : null;
  }
}
