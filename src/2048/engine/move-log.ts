/** The URL-safe Base64 alphabet: one character holds three moves of two bits. */
export const LOG_ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const MOVES_PER_CHARACTER = 3;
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

function packThree([first, second = 0, third = 0]: readonly number[]): string {
  return LOG_ALPHABET[first * 16 + second * 4 + third];
}

function recentUpTo({ packed, recent }: MoveLog, step: number): number[] {
  return recent.slice(0, step - packed.length * MOVES_PER_CHARACTER);
}

/** Keeps the first `step` moves and adds one. */
export function logMove(log: MoveLog, step: number, direction: number): MoveLog {
  const recent = [...recentUpTo(log, step), direction];
  return recent.length < MAX_UNDO + MOVES_PER_CHARACTER
    ? { packed: log.packed, recent }
    : { packed: log.packed + packThree(recent), recent: recent.slice(MOVES_PER_CHARACTER) };
}

/** The first `step` moves as text. The last character is padded with zeros. */
export function packMoves(log: MoveLog, step: number): string {
  const recent = recentUpTo(log, step);
  let { packed } = log;
  while (recent.length) packed += packThree(recent.splice(0, MOVES_PER_CHARACTER));
  return packed;
}
