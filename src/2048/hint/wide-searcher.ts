import type { Size } from '../engine/board.js';
import { MAX_DEPTH, reachShares, spawnStride, type Searcher } from './searcher.js';
import type { Tuning } from './tuning.js';
import { WideStack } from './wide-stack.js';
import { WorthCache } from './worth-cache.js';

/** The search for boards with a side longer than four. */
export class WideSearcher implements Searcher {
  positions = 0;
  readonly #tuning: Tuning;
  readonly #stack: WideStack;
  /** How good each board of the stack looks. */
  readonly #looks: Int32Array;
  readonly #cache = new WorthCache();
  readonly #shares: Float64Array;
  #fourChance = 0.1;
  #lossWorth = 0;

  constructor({ width, height }: Size, tuning: Tuning) {
    this.#tuning = tuning;
    this.#stack = new WideStack({ width, height }, tuning, 4 * MAX_DEPTH);
    this.#looks = new Int32Array(this.#stack.words.length);
    this.#shares = reachShares(tuning, width * height);
  }

  begin(ranks: Uint8Array, fourChance: number): void {
    this.positions = 0;
    this.#cache.clear();
    this.#fourChance = fourChance;
    this.#stack.load(ranks);
    this.#lossWorth = this.#stack.judge(0) - Math.round(this.#tuning.loss);
  }

  worth(ranks: Uint8Array, reach: number): number {
    this.#stack.load(ranks);
    return this.#bestMoveWorth(0, reach | 0, this.#stack.span);
  }

  /** The stack is free from `first` on. */
  #bestMoveWorth(board: number, reach: number, first: number): number {
    const looks = this.#looks;
    const span = this.#stack.span;
    let end = first;
    let bestLook = this.#lossWorth;
    this.positions++;
    for (let side = 0; side < 4; side++) {
      if (!this.#stack.slide(board, end, side)) continue;
      const look = (looks[end] = this.#stack.judge(end));
      if (look > bestLook) bestLook = look;
      end += span;
      this.positions++;
    }
    if (end === first) return this.#lossWorth - this.#tuning.finality;
    if (reach < 1) return bestLook;

    const { doubt } = this.#tuning;
    let best = this.#lossWorth;
    for (let moved = first; moved < end; moved += span) {
      const own = ((reach * doubt) / (doubt + bestLook - looks[moved])) | 0;
      const worth = own < 1 ? looks[moved] : this.#spawnWorth(moved, own, end);
      if (worth > best) best = worth;
    }
    return best;
  }

  #spawnWorth(board: number, reach: number, first: number): number {
    const { words, height } = this.#stack;
    // Two hashes stand for the board. If both clash, a hint is a little worse.
    let key = 0;
    let check = 0;
    let freeCount = 0;
    for (let row = 0; row < height; row++) {
      const word = words[board + row];
      key = Math.imul(key ^ (key >>> 15) ^ word, 0x85ebca6b);
      check = Math.imul((check ^ (check >>> 13)) + word, 0xc2b2ae35);
      for (let rest = this.#stack.freeIn(board, row); rest; rest &= rest - 1) freeCount++;
    }
    const known = this.#cache.get(key, check, reach);
    if (known !== undefined) return known;

    const fourChance = this.#fourChance;
    const stride = spawnStride(freeCount);
    const tried = Math.ceil(freeCount / stride);
    const share = reach * this.#shares[tried];
    const twoReach = (share * (1 - fourChance)) | 0;
    const fourReach = (share * fourChance) | 0;

    let twos = 0;
    let fours = 0;
    for (let row = 0, seen = 0; row < height; row++) {
      for (let rest = this.#stack.freeIn(board, row); rest; rest &= rest - 1) {
        if (seen++ % stride) continue;
        const column = (31 - Math.clz32(rest & -rest)) >> 2;
        this.#stack.toggle(board, row, column, 1);
        twos += this.#bestMoveWorth(board, twoReach, first);
        this.#stack.toggle(board, row, column, 1 ^ 2);
        fours += this.#bestMoveWorth(board, fourReach, first);
        this.#stack.toggle(board, row, column, 2);
      }
    }
    const worth = ((twos * (1 - fourChance) + fours * fourChance) / tried) | 0;
    this.#cache.set(key, check, reach, worth);
    return worth;
  }
}
