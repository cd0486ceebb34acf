import { nextRandom, randomValue, type RandomState } from '../../shared/core/random.js';
import type { Size } from '../engine/board.js';
import { isWide } from './tuning.js';
import { PackedSlots } from './packed-slots.js';
import { MOST_TILES_AHEAD, SLOTS_PER_BOARD, type Slots } from './slots.js';
import { isSmall, weightsFor } from './steady-weights.js';
import { WideSlots } from './wide-slots.js';

/** A play-out that frees this many cells counts as survived, which makes roomy boards cheap. */
const SAFE_FREE_CELLS = 10;
/** With no more free cells than this, the player looks past the new tile. */
const TIGHT_FREE_CELLS = 3;
/** One random number holds two rolls of this range: a new tile's cell, and its value. */
const ROLL_RANGE = 0x10000;

/** A quick player whose one aim is to stay alive. The tighter the board, the further it looks. */
export class SteadyPlayer {
  readonly #slots: Slots;
  readonly #loss: number;
  /** With no more free cells than this, the player looks past a second new tile. */
  readonly #criticalFree: number;
  #fourChance = 0;
  /** What a lost game is worth, for the move being chosen. */
  #lossWorth = 0;

  constructor(size: Size, weights = weightsFor(size)) {
    this.#slots = isWide(size) ? new WideSlots(size, weights) : new PackedSlots(size, weights);
    this.#loss = Math.round(weights.loss);
    // A small board is nearly always tight, and a wide one is slow to search.
    this.#criticalFree = isSmall(size) || isWide(size) ? 1 : 2;
  }

  /** Plays on from the ranks after a slide. Whether the game is not over `moves` moves later. */
  survives(after: Uint8Array, moves: number, fourChance: number, seed: RandomState): boolean {
    const slots = this.#slots;
    this.#fourChance = fourChance;
    slots.load(after);
    for (let left = moves, slot = 0, random = seed; left >= 0; left--) {
      const free = slots.freeCount(slot);
      // A move fills one cell at most.
      if (free > left + 1 || free >= SAFE_FREE_CELLS) break;
      const rolls = randomValue((random = nextRandom(random)));
      const rank = rolls >>> 16 < fourChance * ROLL_RANGE ? 2 : 1;
      slots.spawn(slot, 0, ((rolls & (ROLL_RANGE - 1)) * free) >>> 16, rank);
      const count = slots.slideAll(0);
      if (!count) return false;
      slot = this.#choose(count);
    }
    return true;
  }

  /** The slot of the best slide, from 1 to `count`. */
  #choose(count: number): number {
    const { looks } = this.#slots;
    let best = 1;
    for (let slot = 2; slot <= count; slot++) if (looks[slot] > looks[best]) best = slot;
    const free = this.#slots.freeCount(best);
    if (count === 1 || free > TIGHT_FREE_CELLS) return best;

    this.#lossWorth = looks[best] - this.#loss;
    const tiles = free > this.#criticalFree ? 1 : MOST_TILES_AHEAD;
    let most = -Infinity;
    for (let slot = 1; slot <= count; slot++) {
      const worth = this.#slideWorth(slot, SLOTS_PER_BOARD, tiles);
      if (worth <= most) continue;
      most = worth;
      best = slot;
    }
    return best;
  }

  /** The expected worth of the slide in `slot`, `tiles` new tiles on. Slots from `spare` are free. */
  #slideWorth(slot: number, spare: number, tiles: number): number {
    const free = this.#slots.freeCount(slot);
    let twos = 0;
    let fours = 0;
    for (let skip = 0; skip < free; skip++) {
      this.#slots.spawn(slot, spare, skip, 1);
      twos += this.#replyWorth(spare, tiles - 1);
      this.#slots.spawn(slot, spare, skip, 2);
      fours += this.#replyWorth(spare, tiles - 1);
    }
    return (twos + (fours - twos) * this.#fourChance) / free;
  }

  /** The worth of the best slide of the board in `slot`. */
  #replyWorth(slot: number, tiles: number): number {
    const slots = this.#slots;
    let best = this.#lossWorth;
    for (let reply = slot + slots.slideAll(slot); reply > slot; reply--) {
      const worth = tiles
        ? this.#slideWorth(reply, slot + SLOTS_PER_BOARD, tiles)
        : slots.looks[reply];
      if (worth > best) best = worth;
    }
    return best;
  }
}
