import type { Size } from '../engine/board.js';
import { createLineWorth, type LineWeights } from './lines.js';
import { freeCells, LineTable, pack } from './packed-lines.js';

/** A board's rows or its columns. */
interface Lines {
  readonly table: LineTable;
  /** Where they start among the board's words. */
  readonly first: number;
  readonly count: number;
}

/**
 * Boards with a side longer than four. A board is its packed rows followed by its packed columns,
 * and is named by where it starts in one stack of words.
 */
export class WideStack {
  readonly height: number;
  /** How many words a board takes. */
  readonly span: number;
  readonly words: Int32Array;
  readonly #rows: Lines;
  readonly #columns: Lines;
  /** The lowest bit of each cell of a row. */
  readonly #rowCells: number;

  constructor({ width, height }: Size, weights: LineWeights, capacity: number) {
    const lineWorth = createLineWorth(weights);
    const rowTable = new LineTable(width, lineWorth);
    const columnTable = width === height ? rowTable : new LineTable(height, lineWorth);
    this.height = height;
    this.span = width + height;
    this.words = new Int32Array(capacity * this.span);
    this.#rows = { table: rowTable, first: 0, count: height };
    this.#columns = { table: columnTable, first: height, count: width };
    this.#rowCells = 0x11111111 >>> (32 - 4 * width);
  }

  /** Puts a board at the start of the stack. */
  load(ranks: Uint8Array): void {
    const height = this.#rows.count;
    const width = this.#columns.count;
    for (let row = 0; row < height; row++) this.words[row] = pack(ranks, row * width, 1, width);
    for (let column = 0; column < width; column++) {
      this.words[height + column] = pack(ranks, column, width, height);
    }
  }

  #linesWorth(board: number, { table, first, count }: Lines): number {
    const words = this.words;
    const { edgeWorth, innerWorth } = table;
    const last = board + first + count - 1;
    let worth = edgeWorth[table.slotOf(words[last])];
    worth += edgeWorth[table.slotOf(words[board + first])];
    for (let at = board + first + 1; at < last; at++) worth += innerWorth[table.slotOf(words[at])];
    return worth;
  }

  judge(board: number): number {
    return this.#linesWorth(board, this.#rows) + this.#linesWorth(board, this.#columns);
  }

  /** Slides left, right, up or down, by `side`. Of the crossing lines, only changed cells are written. */
  slide(from: number, to: number, side: number): boolean {
    const lines = side < 2 ? this.#rows : this.#columns;
    const crossing = side < 2 ? this.#columns : this.#rows;
    const words = this.words;
    const { table, first, count } = lines;
    const slides = side % 2 ? table.toEnd : table.toStart;
    const crossed = to + crossing.first;
    for (let line = 0; line < crossing.count; line++) {
      words[crossed + line] = words[from + crossing.first + line];
    }
    let moved = false;
    for (let line = 0; line < count; line++) {
      const before = words[from + first + line];
      const after = (words[to + first + line] = slides[table.slotOf(before)]);
      for (let change = before ^ after, at = crossed; change; change >>>= 4, at++) {
        words[at] ^= (change & 15) << (4 * line);
        moved = true;
      }
    }
    return moved;
  }

  /** The lowest bit of each free cell of a row. */
  freeIn(board: number, row: number): number {
    return freeCells(this.words[board + row]) & this.#rowCells;
  }

  toggle(board: number, row: number, column: number, bits: number): void {
    this.words[board + row] ^= bits << (4 * column);
    this.words[board + this.#columns.first + column] ^= bits << (4 * row);
  }
}
