import type { Size } from '../engine/board.js';
import { createLineWorth, type LineWeights } from './lines.js';
import { LineTable, pack } from './packed-lines.js';

// A board is two 32-bit words, `top` and `bottom`, of two packed rows each. One that is smaller
// than 4×4 lies in their top left corner.

const ROW_MASK = 0xffff;
/** The worth of a line that the board does not have, and that is therefore empty. */
const NO_WORTH = new Int32Array(1);

export function slideWord(word: number, table: Int32Array): number {
  return table[word & ROW_MASK] | (table[word >>> 16] << 16);
}

/** Transposes each 2×2 block of a word. `topOf` and `bottomOf` then swap the blocks. */
export function flipBlocks(word: number): number {
  return (word & 0xf0f00f0f) | ((word & 0x0000f0f0) << 12) | ((word & 0x0f0f0000) >>> 12);
}

export function topOf(flippedTop: number, flippedBottom: number): number {
  return (flippedTop & 0x00ff00ff) | ((flippedBottom & 0x00ff00ff) << 8);
}

export function bottomOf(flippedTop: number, flippedBottom: number): number {
  return ((flippedTop & 0xff00ff00) >>> 8) | (flippedBottom & 0xff00ff00);
}

/** All the rows of a board, or all the columns of one that has been transposed. */
export class Lines {
  readonly toStart: Int32Array;
  readonly toEnd: Int32Array;
  readonly #first: Int32Array;
  readonly #second: Int32Array;
  readonly #third: Int32Array;
  readonly #fourth: Int32Array;

  constructor({ toStart, toEnd, edgeWorth, innerWorth }: LineTable, count: number) {
    const worthOf = (line: number) => {
      if (line >= count) return NO_WORTH;
      return line === 0 || line === count - 1 ? edgeWorth : innerWorth;
    };
    this.toStart = toStart;
    this.toEnd = toEnd;
    this.#first = worthOf(0);
    this.#second = worthOf(1);
    this.#third = worthOf(2);
    this.#fourth = worthOf(3);
  }

  worth(top: number, bottom: number): number {
    const upper = this.#first[top & ROW_MASK] + this.#second[top >>> 16];
    return upper + this.#third[bottom & ROW_MASK] + this.#fourth[bottom >>> 16];
  }
}

/** The rows and the columns of a board. On a square one they are the same object. */
export function linesOf({ width, height }: Size, weights: LineWeights): [Lines, Lines] {
  const lineWorth = createLineWorth(weights);
  const rows = new Lines(new LineTable(width, lineWorth), height);
  return [rows, width === height ? rows : new Lines(new LineTable(height, lineWorth), width)];
}

/** The word that holds `row` and the row below it. */
export function wordOf({ width, height }: Size, ranks: Uint8Array, row: number): number {
  const upper = row < height ? pack(ranks, row * width, 1, width) : 0;
  return row + 1 < height ? upper | (pack(ranks, (row + 1) * width, 1, width) << 16) : upper;
}

/** A bit for each cell of the board. The bottom word's go between the top word's. */
export function cellBitsOf(size: Size): number {
  const ones = new Uint8Array(size.width * size.height).fill(1);
  return wordOf(size, ones, 0) | (wordOf(size, ones, 2) << 1);
}
