import type { Size } from '../engine/board.js';
import type { LineWeights } from './lines.js';
import { WideStack } from './wide-stack.js';
import { bitAfter, bitCount, SLOT_COUNT, type Slots } from './slots.js';

/** Boards with a side longer than four. */
export class WideSlots implements Slots {
  readonly looks = new Int32Array(SLOT_COUNT);
  readonly #stack: WideStack;

  constructor(size: Size, weights: LineWeights) {
    this.#stack = new WideStack(size, weights, SLOT_COUNT);
  }

  load(ranks: Uint8Array): void {
    this.#stack.load(ranks);
  }

  slideAll(slot: number): number {
    const stack = this.#stack;
    let to = slot;
    for (let side = 0; side < 4; side++) {
      const board = (to + 1) * stack.span;
      if (stack.slide(slot * stack.span, board, side)) this.looks[++to] = stack.judge(board);
    }
    return to - slot;
  }

  freeCount(slot: number): number {
    const stack = this.#stack;
    let count = 0;
    for (let row = 0; row < stack.height; row++) {
      count += bitCount(stack.freeIn(slot * stack.span, row));
    }
    return count;
  }

  spawn(from: number, to: number, skip: number, rank: number): void {
    const stack = this.#stack;
    const { words, span } = stack;
    for (let word = 0; word < span; word++) words[to * span + word] = words[from * span + word];
    for (let row = 0, left = skip; left >= 0; row++) {
      const free = stack.freeIn(to * span, row);
      const cell = bitAfter(free, left);
      if (cell) stack.toggle(to * span, row, (31 - Math.clz32(cell)) >> 2, rank);
      left -= bitCount(free);
    }
  }
}
