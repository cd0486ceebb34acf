/** A board and its four slides. Slot 0 has the board in play, and the boards that may follow come after. */
export const SLOTS_PER_BOARD = 5;
export const MOST_TILES_AHEAD = 2;
export const SLOT_COUNT = (MOST_TILES_AHEAD + 1) * SLOTS_PER_BOARD;

/** Numbered boards of one size, which a play-out changes in place so as to allocate nothing. */
export interface Slots {
  /** How good the board in each slot looks, as of the slide that put it there. */
  readonly looks: Int32Array;
  /** Puts a board in slot 0. */
  load(ranks: Uint8Array): void;
  /** Puts each legal slide of a board in the slots after it, and returns how many there are. */
  slideAll(slot: number): number;
  freeCount(slot: number): number;
  /** Copies a board, with a new tile on the free cell that has `skip` others before it. */
  spawn(from: number, to: number, skip: number, rank: number): void;
}

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The set bit that has `skip` others below it. */
export function bitAfter(bits: number, skip: number): number {
  let rest = bits;
  for (let skipped = 0; skipped < skip; skipped++) rest &= rest - 1;
  return rest & -rest;
}
