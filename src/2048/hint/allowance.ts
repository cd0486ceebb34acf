import { rankOf, type Board } from '../engine/board.js';
import type { Tuning } from './tuning.js';

export const DEFAULT_BUDGET = 850_000;
/** For the first look at each move of a game under review. */
export const REVIEW_BUDGET = 60_000;

/** Smaller tiles come and go within a few moves. */
const LARGE_TILE = 32;
const GROWTH_PER_CELL = 2.25;
const LEAST_SHARE = 1 / 100;

/**
 * How much of the longest search a board deserves. Tiles of different values cannot merge, so each
 * takes up a cell for a long time, and games are lost when few cells are left to work in.
 */
export function shareFor({ cells }: Board, { tightRoom }: Tuning): number {
  let room = cells.length;
  let free = 0;
  let ranksSeen = 0;
  for (const value of cells) {
    const bit = 1 << rankOf(value);
    if (value >= LARGE_TILE && !(ranksSeen & bit)) room--;
    if (!value) free++;
    ranksSeen |= bit;
  }
  // A large board has room to spare, and is lost by letting small tiles fill it.
  if (cells.length > 16) room = Math.min(room, tightRoom + 2 * (free - 1));
  let share = 1;
  for (let spare = room; spare > tightRoom; spare--) share /= GROWTH_PER_CELL;
  return Math.max(share, LEAST_SHARE);
}
