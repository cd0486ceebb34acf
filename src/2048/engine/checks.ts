import { MAX_SIZE, MAX_TILE, MIN_SIZE } from './board.js';

export function isSize(value: unknown): value is number {
  return isCount(value) && value >= MIN_SIZE && value <= MAX_SIZE;
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** Whether a cell may hold this: nothing, or a power of two from 2 to 2³¹. */
export function isCell(value: unknown): value is number {
  return isCount(value) && value !== 1 && value <= MAX_TILE && (value & (value - 1)) === 0;
}
