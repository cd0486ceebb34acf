import { createLineWorth, slideLine } from './lines.js';
import { reachShares, type Searcher } from './searcher.js';
import type { Tuning } from './tuning.js';

// A 4×4 board is two 32-bit words, `top` and `bottom`, of two rows each and four bits a cell.

export const MAX_PACKED_RANK = 15;
const ROW_COUNT = 2 ** 16;
const ROW_MASK = ROW_COUNT - 1;
const CACHE_BITS = 17;
/** A cache entry is the two words, its search's number, the reach and the worth. */
const ENTRY_SIZE = 5;
/** Reach is below 2³¹ and at least halves every two moves. */
const MAX_DEPTH = 64;

function pack(ranks: Uint8Array, start: number, count: number): number {
  let word = 0;
  for (let cell = 0; cell < count; cell++) word |= ranks[start + cell] << (4 * cell);
  return word;
}

function slideWord(word: number, table: Uint16Array): number {
  return table[word & ROW_MASK] | (table[word >>> 16] << 16);
}

/** Transposes each 2×2 block of a word. `topOf` and `bottomOf` then swap the blocks. */
function flipBlocks(word: number): number {
  return (word & 0xf0f00f0f) | ((word & 0x0000f0f0) << 12) | ((word & 0x0f0f0000) >>> 12);
}

function topOf(flippedTop: number, flippedBottom: number): number {
  return (flippedTop & 0x00ff00ff) | ((flippedBottom & 0x00ff00ff) << 8);
}

function bottomOf(flippedTop: number, flippedBottom: number): number {
  return ((flippedTop & 0xff00ff00) >>> 8) | (flippedBottom & 0xff00ff00);
}

/** The lowest bit of each free cell. */
function freeCells(word: number): number {
  const pairs = word | (word >>> 2);
  return ~(pairs | (pairs >>> 1)) & 0x11111111;
}

/** The search for 4×4: table look-ups on packed rows, with nothing allocated on the way. */
export class PackedSearcher implements Searcher {
  positions = 0;
  readonly #tuning: Tuning;
  readonly #left = new Uint16Array(ROW_COUNT);
  readonly #right = new Uint16Array(ROW_COUNT);
  readonly #edgeWorth = new Int32Array(ROW_COUNT);
  readonly #innerWorth = new Int32Array(ROW_COUNT);
  readonly #cache = new Int32Array(ENTRY_SIZE << CACHE_BITS);
  /** For each depth, the two words and the worth of up to four moves. */
  readonly #moves = new Int32Array(MAX_DEPTH * 12);
  readonly #shares: Float64Array;
  #searchNumber = 0;
  #fourChance = 0.1;
  #lossWorth = 0;

  constructor(tuning: Tuning) {
    this.#tuning = tuning;
    this.#shares = reachShares(tuning, 16);
    const lineWorth = createLineWorth(tuning);
    const ranks = new Uint8Array(4);
    const slid = new Uint8Array(4);
    for (let row = 0; row < ROW_COUNT; row++) {
      for (let cell = 0; cell < 4; cell++) ranks[cell] = (row >>> (4 * cell)) & 15;
      this.#edgeWorth[row] = lineWorth(ranks, 0, 1, 4, false);
      this.#innerWorth[row] = lineWorth(ranks, 0, 1, 4, true);
      slideLine(ranks, slid, 0, 1, 4, MAX_PACKED_RANK);
      this.#left[row] = pack(slid, 0, 4);
      slideLine(ranks, slid, 3, -1, 4, MAX_PACKED_RANK);
      this.#right[row] = pack(slid, 0, 4);
    }
  }

  begin(ranks: Uint8Array, fourChance: number): void {
    this.positions = 0;
    this.#searchNumber++;
    this.#fourChance = fourChance;
    this.#lossWorth =
      this.#judge(pack(ranks, 0, 8), pack(ranks, 8, 8)) - Math.round(this.#tuning.loss);
  }

  worth(ranks: Uint8Array, reach: number): number {
    return this.#bestMoveWorth(pack(ranks, 0, 8), pack(ranks, 8, 8), reach | 0, 0);
  }

  #rowsWorth(top: number, bottom: number): number {
    const edge = this.#edgeWorth;
    const inner = this.#innerWorth;
    return (
      edge[top & ROW_MASK] + inner[top >>> 16] + inner[bottom & ROW_MASK] + edge[bottom >>> 16]
    );
  }

  #judge(top: number, bottom: number): number {
    const a = flipBlocks(top);
    const b = flipBlocks(bottom);
    return this.#rowsWorth(top, bottom) + this.#rowsWorth(topOf(a, b), bottomOf(a, b));
  }

  #bestMoveWorth(top: number, bottom: number, reach: number, first: number): number {
    const moves = this.#moves;
    const a = flipBlocks(top);
    const b = flipBlocks(bottom);
    let end = first;
    let bestLook = this.#lossWorth;
    // Up and down are left and right on the transposed board, which is worth the same.
    for (let side = 0; side < 4; side++) {
      const fromTop = side < 2 ? top : topOf(a, b);
      const fromBottom = side < 2 ? bottom : bottomOf(a, b);
      const table = side & 1 ? this.#right : this.#left;
      const toTop = slideWord(fromTop, table);
      const toBottom = slideWord(fromBottom, table);
      if (toTop === fromTop && toBottom === fromBottom) continue;
      const look = this.#judge(toTop, toBottom);
      if (look > bestLook) bestLook = look;
      moves[end++] = toTop;
      moves[end++] = toBottom;
      moves[end++] = look;
    }
    this.positions += 1 + (((end - first) / 3) | 0);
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
    const cache = this.#cache;
    const hash = Math.imul(top ^ Math.imul(bottom ^ (bottom >>> 15), 0x85ebca6b), 0x9e3779b1);
    const entry = (hash >>> (32 - CACHE_BITS)) * ENTRY_SIZE;
    const known =
      cache[entry] === top &&
      cache[entry + 1] === bottom &&
      cache[entry + 2] === this.#searchNumber;
    if (known && cache[entry + 3] * 2 > reach) return cache[entry + 4];

    // The bottom word's cells go in the bits between the top word's.
    const free = freeCells(top) | (freeCells(bottom) << 1);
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
    cache[entry] = top;
    cache[entry + 1] = bottom;
    cache[entry + 2] = this.#searchNumber;
    cache[entry + 3] = reach;
    cache[entry + 4] = worth;
    return worth;
  }
}
