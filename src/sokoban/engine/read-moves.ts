import { ArcadeError } from '../../shared/core/error.js';
import { replaceInParts } from '../../shared/core/level-text.js';
import { MAX_MOVES, tooLarge } from './limits.js';
import { splitLabel } from './moves-label.js';
import { expandRuns } from './run-length.js';

/** A saved game, at one letter a move. */
export interface Snapshot {
  /** The moves up to the current position. */
  played: string;
  /** The moves after the game's position, which redo would play. */
  future: string;
}

/** Reads LURD that may be labelled, wrapped, spaced or run-length coded. A star marks the position. */
export function readSnapshot(lurd: string): Snapshot {
  const moves = expandRuns(replaceInParts(splitLabel(lurd).moves, /\s+/, ''), MAX_MOVES + 1);
  if (moves === undefined || /[^lurd*]/i.test(moves)) {
    throw new ArcadeError('bad-replay', 'These are not moves. Use the letters l, u, r and d.');
  }
  const [played, ...rest] = moves.split('*');
  const future = rest.join('');
  if (played.length + future.length > MAX_MOVES) throw tooLarge();
  return { played, future };
}

/** The moves up to the current position, which is the end unless a star marks another. */
export const readMoves = (lurd: string): string => readSnapshot(lurd).played;
