import { nextRandom, randomValue, type RandomState } from '../../../shared/core/random.js';
import type { Size } from '../../engine/board.js';
import { isWide } from '../tuning.js';
import { PackedSlots } from './packed-slots.js';
import { SPARE_SLOT, type Slots } from './slots.js';
import { weightsFor } from './weights.js';
import { WideSlots } from './wide-slots.js';

/** A play-out that frees this many cells counts as survived, which makes roomy boards cheap. */
const SAFE_FREE_CELLS = 10;
/** With no more free cells than this, the player looks past the new tile. */
const TIGHT_FREE_CELLS = 3;
/** One random number holds two rolls of this range: a new tile's cell, and its value. */
const ROLL_RANGE = 0x10000;

/** A quick player whose one aim is to stay alive. It looks one slide ahead, or two on a tight board. */
export class SteadyPlayer {
  readonly #slots: Slots;
  readonly #loss: number;

  constructor(size: Size, weights = weightsFor(size)) {
    this.#slots = isWide(size) ? new WideSlots(size, weights) : new PackedSlots(size, weights);
    this.#loss = Math.round(weights.loss);
  }

  /** Plays on from the ranks after a slide. Whether the game is not over `moves` moves later. */
  survives(after: Uint8Array, moves: number, fourChance: number, seed: RandomState): boolean {
    const slots = this.#slots;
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
      slot = this.#choose(count, fourChance);
    }
    return true;
  }

  /** The slot of the best slide, from 1 to `count`. */
  #choose(count: number, fourChance: number): number {
    const { looks } = this.#slots;
    let best = 1;
    for (let slot = 2; slot <= count; slot++) if (looks[slot] > looks[best]) best = slot;
    if (count === 1 || this.#slots.freeCount(best) > TIGHT_FREE_CELLS) return best;

    const lossWorth = looks[best] - this.#loss;
    let most = -Infinity;
    for (let slot = 1; slot <= count; slot++) {
      const worth =
        (1 - fourChance) * this.#spawnWorth(slot, 1, lossWorth) +
        fourChance * this.#spawnWorth(slot, 2, lossWorth);
      if (worth <= most) continue;
      most = worth;
      best = slot;
    }
    return best;
  }

  /** How good the best reply looks, on average over the cells where a tile of this rank can come. */
  #spawnWorth(slot: number, rank: number, lossWorth: number): number {
    const slots = this.#slots;
    const free = slots.freeCount(slot);
    let total = 0;
    for (let skip = 0; skip < free; skip++) {
      slots.spawn(slot, SPARE_SLOT, skip, rank);
      let best = lossWorth;
      for (let reply = SPARE_SLOT + slots.slideAll(SPARE_SLOT); reply > SPARE_SLOT; reply--) {
        if (slots.looks[reply] > best) best = slots.looks[reply];
      }
      total += best;
    }
    return total / free;
  }
}
