import type { Board } from '../engine/board.js';

export const DEFAULT_BUDGET = 850_000;

/** Smaller tiles come and go within a few moves. */
const LARGE_TILE = 32;
/** With this many cells left beside one of each large tile, a board gets the whole budget. */
const TIGHT_ROOM = 8;
const GROWTH_PER_CELL = 2.25;
const LEAST_SHARE = 1 / 100;

/**
 * How much of the budget a board deserves. Tiles of different values cannot merge, so each takes
 * up a cell for a long time, and games are lost when few cells are left to work in.
 */
export function allowanceFor({ width, height, cells }: Board, budget: number): number {
  const room = cells.length - new Set(cells.filter((value) => value >= LARGE_TILE)).size;
  let share = 1;
  for (let spare = room; spare > TIGHT_ROOM; spare--) share /= GROWTH_PER_CELL;
  // A position costs many times as much without the 4×4 tables.
  return budget * Math.max(share, LEAST_SHARE) * (width === 4 && height === 4 ? 1 : 0.1);
}
