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
import { MAX_DEPTH, reachShares, type Searcher } from './searcher.js';
import type { Tuning } from './tuning.js';
import { WorthCache } from './worth-cache.js';

/** The search for boards up to 4×4: table look-ups on two words, with nothing allocated on the way. */
export class PackedSearcher implements Searcher {
  positions = 0;
  readonly #size: Size;
  readonly #tuning: Tuning;
  readonly #rows: Lines;
  readonly #columns: Lines;
  /** The board's cells, in the form of `free` in `#spawnWorth`. */
  readonly #cells: number;
  readonly #cache = new WorthCache();
  /** For each depth, the two words and the worth of up to four moves. */
  readonly #moves = new Int32Array(MAX_DEPTH * 12);
  readonly #shares: Float64Array;
  #fourChance = 0.1;
  #lossWorth = 0;

  constructor({ width, height }: Size, tuning: Tuning) {
    this.#size = { width, height };
    this.#tuning = tuning;
    this.#shares = reachShares(tuning, width * height);
    [this.#rows, this.#columns] = linesOf(this.#size, tuning);
    this.#cells = cellBitsOf(this.#size);
  }

  begin(ranks: Uint8Array, fourChance: number): void {
    this.positions = 0;
    this.#cache.clear();
    this.#fourChance = fourChance;
    const look = this.#judge(this.#word(ranks, 0), this.#word(ranks, 2), this.#rows, this.#columns);
    this.#lossWorth = look - Math.round(this.#tuning.loss);
  }

  worth(ranks: Uint8Array, reach: number): number {
    return this.#bestMoveWorth(this.#word(ranks, 0), this.#word(ranks, 2), reach | 0, 0);
  }

  #word(ranks: Uint8Array, row: number): number {
    return wordOf(this.#size, ranks, row);
  }

  #judge(top: number, bottom: number, across: Lines, down: Lines): number {
    const a = flipBlocks(top);
    const b = flipBlocks(bottom);
    return across.worth(top, bottom) + down.worth(topOf(a, b), bottomOf(a, b));
  }

  #bestMoveWorth(top: number, bottom: number, reach: number, first: number): number {
    const moves = this.#moves;
    const rows = this.#rows;
    const columns = this.#columns;
    const a = flipBlocks(top);
    const b = flipBlocks(bottom);
    let end = first;
    let bestLook = this.#lossWorth;
    // Up and down are left and right on the transposed board.
    for (let side = 0; side < 4; side++) {
      const fromTop = side < 2 ? top : topOf(a, b);
      const fromBottom = side < 2 ? bottom : bottomOf(a, b);
      const lines = side < 2 ? rows : columns;
      const table = side & 1 ? lines.toEnd : lines.toStart;
      const toTop = slideWord(fromTop, table);
      const toBottom = slideWord(fromBottom, table);
      if (toTop === fromTop && toBottom === fromBottom) continue;
      const c = flipBlocks(toTop);
      const d = flipBlocks(toBottom);
      const turnedTop = topOf(c, d);
      const turnedBottom = bottomOf(c, d);
      const crossing = side < 2 ? columns : rows;
      const look = lines.worth(toTop, toBottom) + crossing.worth(turnedTop, turnedBottom);
      if (look > bestLook) bestLook = look;
      // A square board is worth the same transposed, so it need not be turned back.
      moves[end++] = lines === rows ? toTop : turnedTop;
      moves[end++] = lines === rows ? toBottom : turnedBottom;
      moves[end++] = look;
    }
    this.positions += 1 + (((end - first) / 3) | 0);
    if (end === first) return this.#lossWorth - this.#tuning.finality;
    if (reach < 1) return bestLook;

    const { doubt } = this.#tuning;
    let best = this.#lossWorth;
    for (let at = first; at < end; at += 3) {
      const look = moves[at + 2];
      const own = ((reach * doubt) / (doubt + bestLook - look)) | 0;
      const worth = own < 1 ? look : this.#spawnWorth(moves[at], moves[at + 1], own, end);
      if (worth > best) best = worth;
    }
    return best;
  }

  #spawnWorth(top: number, bottom: number, reach: number, first: number): number {
    const known = this.#cache.get(top, bottom, reach);
    if (known !== undefined) return known;

    // The bottom word's cells go in the bits between the top word's.
    const free = (freeCells(top) | (freeCells(bottom) << 1)) & this.#cells;
    let freeCount = 0;
    for (let rest = free; rest; rest &= rest - 1) freeCount++;
    const fourChance = this.#fourChance;
    const share = reach * this.#shares[freeCount];
    const twoReach = (share * (1 - fourChance)) | 0;
    const fourReach = (share * fourChance) | 0;

    let twos = 0;
    let fours = 0;
    for (let rest = free; rest; rest &= rest - 1) {
      const cell = rest & -rest;
      const inTop = cell & 0x11111111;
      const inBottom = (cell ^ inTop) >>> 1;
      twos += this.#bestMoveWorth(top | inTop, bottom | inBottom, twoReach, first);
      fours += this.#bestMoveWorth(top | (inTop << 1), bottom | (inBottom << 1), fourReach, first);
    }
    const worth = ((twos * (1 - fourChance) + fours * fourChance) / freeCount) | 0;
    this.#cache.set(top, bottom, reach, worth);
    return worth;
  }
}
