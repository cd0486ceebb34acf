import type { Size } from '../engine/board.js';
import {
  bottomOf,
  cellBitsOf,
  flipBlocks,
  linesOf,
  slideWord,
  topOf,
  wordOf,
  type Lines,
} from './packed-board.js';
import { freeCells } from './packed-lines.js';
import type { LineWeights } from './lines.js';
import { bitAfter, bitCount, SLOT_COUNT, type Slots } from './slots.js';

/** Boards up to 4×4, in two words each. */
export class PackedSlots implements Slots {
  readonly looks = new Int32Array(SLOT_COUNT);
  readonly #tops = new Int32Array(SLOT_COUNT);
  readonly #bottoms = new Int32Array(SLOT_COUNT);
  readonly #size: Size;
  readonly #rows: Lines;
  readonly #columns: Lines;
  readonly #cells: number;

  constructor(size: Size, weights: LineWeights) {
    this.#size = size;
    [this.#rows, this.#columns] = linesOf(size, weights);
    this.#cells = cellBitsOf(size);
  }

  load(ranks: Uint8Array): void {
    this.#tops[0] = wordOf(this.#size, ranks, 0);
    this.#bottoms[0] = wordOf(this.#size, ranks, 2);
  }

  slideAll(slot: number): number {
    const rows = this.#rows;
    const columns = this.#columns;
    let top = this.#tops[slot];
    let bottom = this.#bottoms[slot];
    let to = slot;
    for (let side = 0; side < 4; side++) {
      // Up and down are left and right on the transposed board.
      if (side === 2) {
        const a = flipBlocks(top);
        const b = flipBlocks(bottom);
        top = topOf(a, b);
        bottom = bottomOf(a, b);
      }
      const lines = side < 2 ? rows : columns;
      const table = side & 1 ? lines.toEnd : lines.toStart;
      const toTop = slideWord(top, table);
      const toBottom = slideWord(bottom, table);
      if (toTop === top && toBottom === bottom) continue;
      const c = flipBlocks(toTop);
      const d = flipBlocks(toBottom);
      const turnedTop = topOf(c, d);
      const turnedBottom = bottomOf(c, d);
      const crossing = side < 2 ? columns : rows;
      this.looks[++to] = lines.worth(toTop, toBottom) + crossing.worth(turnedTop, turnedBottom);
      this.#tops[to] = side < 2 ? toTop : turnedTop;
      this.#bottoms[to] = side < 2 ? toBottom : turnedBottom;
    }
    return to - slot;
  }

  freeCount(slot: number): number {
    return bitCount(this.#freeBits(slot));
  }

  spawn(from: number, to: number, skip: number, rank: number): void {
    const cell = bitAfter(this.#freeBits(from), skip);
    const inTop = cell & 0x11111111;
    this.#tops[to] = this.#tops[from] | Math.imul(inTop, rank);
    this.#bottoms[to] = this.#bottoms[from] | Math.imul((cell ^ inTop) >>> 1, rank);
  }

  #freeBits(slot: number): number {
    return (freeCells(this.#tops[slot]) | (freeCells(this.#bottoms[slot]) << 1)) & this.#cells;
  }
}
