import { slideLine, type LineWorth } from './lines.js';

// A packed line has four bits a cell, the first cell lowest.

export const MAX_PACKED_RANK = 15;
/** A line this short is its own slot in a table. Longer ones are too many, and share slots. */
const SHORT_LINE = 4;
const SLOT_BITS = 4 * SHORT_LINE;

export function pack(ranks: Uint8Array, start: number, stride: number, length: number): number {
  let line = 0;
  for (let cell = 0; cell < length; cell++) line |= ranks[start + cell * stride] << (4 * cell);
  return line;
}

/**
 * Ranks that fit four bits with room for one more merge, made by closing the highest gaps between
 * tiles. Equal tiles stay equal and others apart, so the same moves are legal.
 */
export function fitForPacking(ranks: number[]): number[] | undefined {
  const highest = Math.max(...ranks);
  if (highest < MAX_PACKED_RANK) return ranks;
  let gap = highest;
  while (ranks.includes(gap)) gap--;
  // New tiles must keep their ranks.
  return gap > 2 ? fitForPacking(ranks.map((rank) => (rank > gap ? rank - 1 : rank))) : undefined;
}

/** The lowest bit of each free cell. */
export function freeCells(line: number): number {
  const pairs = line | (line >>> 2);
  return ~(pairs | (pairs >>> 1)) & 0x11111111;
}

/** What a slide makes of each packed line of one length, and what the line is worth. */
export class LineTable {
  readonly toStart: Int32Array;
  readonly toEnd: Int32Array;
  readonly edgeWorth: Int32Array;
  readonly innerWorth: Int32Array;
  readonly #lines: Int32Array;
  readonly #lineWorth: LineWorth;
  readonly #ranks: Uint8Array;
  readonly #slid: Uint8Array;

  constructor(length: number, lineWorth: LineWorth) {
    const slotCount = 1 << Math.min(4 * length, SLOT_BITS);
    this.toStart = new Int32Array(slotCount);
    this.toEnd = new Int32Array(slotCount);
    this.edgeWorth = new Int32Array(slotCount);
    this.innerWorth = new Int32Array(slotCount);
    this.#lines = new Int32Array(slotCount);
    this.#lineWorth = lineWorth;
    this.#ranks = new Uint8Array(length);
    this.#slid = new Uint8Array(length);
    // Long lines are filled in as they are met, but for the empty one, which an unused slot names.
    const known = length > SHORT_LINE ? 1 : slotCount;
    for (let line = 0; line < known; line++) this.#fill(line, line);
  }

  /** Where the line's entries are, until the next call. */
  slotOf(line: number): number {
    const slot = (line + Math.imul(line >>> SLOT_BITS, 0x9e37)) & ((1 << SLOT_BITS) - 1);
    if (this.#lines[slot] !== line) this.#fill(slot, line);
    return slot;
  }

  #fill(slot: number, line: number): void {
    const ranks = this.#ranks;
    const slid = this.#slid;
    const { length } = ranks;
    for (let cell = 0; cell < length; cell++) ranks[cell] = (line >>> (4 * cell)) & 15;
    this.#lines[slot] = line;
    this.edgeWorth[slot] = this.#lineWorth(ranks, 0, 1, length, false);
    this.innerWorth[slot] = this.#lineWorth(ranks, 0, 1, length, true);
    slideLine(ranks, slid, 0, 1, length, MAX_PACKED_RANK);
    this.toStart[slot] = pack(slid, 0, 1, length);
    slideLine(ranks, slid, length - 1, -1, length, MAX_PACKED_RANK);
    this.toEnd[slot] = pack(slid, 0, 1, length);
  }
}
