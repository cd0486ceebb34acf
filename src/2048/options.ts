import { dayIn, isDay } from '../shared/core/day.js';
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
  timeZone: string;
  /** Whether the page gives a position or a file, and so leaves nothing to deal. */
  hasOrigin: boolean;
  fourChance: number;
  target: number | null;
  undoLimit: number;
  noCards: boolean;
  /** The page's `width` and `height`, which the player may since have changed. */
  pageSize: Size;
  /** The page's latest request for another size. Each request is a new object. */
  sizeRequest?: { value: Size };
}

/** The page's seed, with `daily` as the date by now. */
export function seedOf({ seed, timeZone }: Pick<Options, 'seed' | 'timeZone'>): string | undefined {
  return seed === 'daily' ? dayIn(timeZone) : seed || undefined;
}

export const isDailyPage = ({ seed, hasOrigin }: Options): boolean =>
  seed === 'daily' && !hasOrigin;

/** Whether the page asks for a day's game: each day's, or that of one date. */
export const isDayPage = (options: Options): boolean => isDailyPage(options) || isDay(options.seed);

/** The winning tile where the page names none. */
export const defaultTarget = ({ width, height }: Size): number =>
  Math.min(2048, 2 ** (width * height));
