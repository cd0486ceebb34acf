import { ArcadeError } from '../../shared/core/error.js';
import { MAX_MOVES } from './limits.js';
import { expandRuns } from './run-length.js';

/** One letter a move, from LURD that may be wrapped, spaced or run-length coded. */
export function readMoves(lurd: string): string {
  // A star marks the current position in a saved game.
  const moves = expandRuns(lurd.replace(/[\s*]/g, ''), MAX_MOVES);
  if (moves === undefined || /[^lurd]/i.test(moves)) {
    throw new ArcadeError('bad-replay', 'These are not moves. Use the letters l, u, r and d.');
  }
  return moves;
}
