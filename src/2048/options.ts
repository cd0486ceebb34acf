import type { Size } from './engine/board.js';

export interface Limits {
  readonly moveLimit?: number;
  /** In seconds. */
  readonly timeLimit?: number;
}

/** What the page asks of a game. */
export interface Options extends Limits {
  /** The page's position, or empty. */
  source: string;
  seed: string;
  fourChance: number;
  target: number | null;
  undoLimit: number;
  noCards: boolean;
  /** The page's `width` and `height`, which the player may since have changed. */
  pageSize: Size;
  /** The page's latest request for another size. Each request is a new object. */
  sizeRequest?: { value: Size };
}
