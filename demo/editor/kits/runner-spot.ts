import { MIN_ROWS } from '../../../src/runner/engine/map.js';
import { CUBE_SIZE, TILE, type Cube } from '../../../src/runner/engine/physics.js';
import type { Spot } from '../sheet.js';

/** The cell nearest to the middle of the cube, in a text of so many rows. The game adds air above a low one. */
export function spotOf({ x, y }: Cube, rowCount: number): Spot {
  const row = Math.floor((y - CUBE_SIZE / 2) / TILE) - Math.max(0, MIN_ROWS - rowCount);
  const column = Math.floor((x + CUBE_SIZE / 2) / TILE);
  return { row: Math.max(0, Math.min(row, rowCount - 1)), column };
}
