import {
  directionAt,
  MOVES_PER_CHARACTER,
  packDirections,
} from '../../shared/core/packed-moves.js';

export const MAX_UNDO = 5;

/**
 * The directions played, as indexes into `DIRECTIONS`. Moves that undo can no longer reach are
 * packed into text that only grows, so a move costs the same however long the game is.
 */
export interface MoveLog {
  readonly packed: string;
  /** The latest moves, with those that redo would play. */
  readonly recent: readonly number[];
}

export const EMPTY_LOG: MoveLog = { packed: '', recent: [] };

function recentUpTo({ packed, recent }: MoveLog, step: number): number[] {
  return recent.slice(0, step - packed.length * MOVES_PER_CHARACTER);
}

/** Keeps the first `step` moves and adds one. */
export function logMove(log: MoveLog, step: number, direction: number): MoveLog {
  const recent = [...recentUpTo(log, step), direction];
  return recent.length < MAX_UNDO + MOVES_PER_CHARACTER
    ? { packed: log.packed, recent }
    : {
        packed: log.packed + packDirections(recent.slice(0, MOVES_PER_CHARACTER)),
        recent: recent.slice(MOVES_PER_CHARACTER),
      };
}

/** The first `step` moves as text. The last character is padded with zeros. */
export function packMoves(log: MoveLog, step: number): string {
  return log.packed + packDirections(recentUpTo(log, step));
}

/** The move that follows the first `step`. */
export function directionIn({ packed, recent }: MoveLog, step: number): number {
  const at = step - packed.length * MOVES_PER_CHARACTER;
  return at < 0 ? directionAt(packed, step) : recent[at];
}
