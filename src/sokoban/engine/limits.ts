import { ArcadeError } from '../../shared/core/error.js';
import { MAX_FILE_BYTES } from '../../shared/core/level-text.js';

export const MAX_SIDE = 256;
export const MAX_MOVES = 1_000_000;
/** Run lengths could otherwise turn a small file into gigabytes of legal levels. */
export const MAX_FILE_CELLS = 2 * MAX_FILE_BYTES;

export function tooLarge(): ArcadeError {
  return new ArcadeError(
    'too-large',
    'This is too large. The limits are 8 MiB, 256 × 256 cells and a million moves.',
  );
}

export function checkFileSize(byteLength: number): void {
  if (byteLength > MAX_FILE_BYTES) throw tooLarge();
}
