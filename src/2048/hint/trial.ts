import { randomValue, type RandomState } from '../../shared/core/random.js';
import { rankOf, type Board } from '../engine/board.js';
import { horizonFor } from './grading.js';
import { MAX_RANK } from './lines.js';
import { fitForPacking, MAX_PACKED_RANK } from './packed-lines.js';
import type { SteadyPlayer } from './steady-player.js';

export interface Terms {
  player: SteadyPlayer;
  fourChance: number;
  /** The moves of one board share a seed, so that luck tells them apart as little as it can. */
  seed: RandomState;
}

/** The error is checked after each run of this many play-outs. */
const RUN_LENGTH = 16;
/** On a tight board a whole run would hold up the main thread for too long. */
const PLAY_OUTS_PER_STEP = 4;

/** A tile that finds no rank of its own in four bits gets the highest, which never merges. */
function packable(cells: readonly number[]): Uint8Array {
  const ranks = cells.map(rankOf);
  const fitted = fitForPacking(ranks) ?? ranks;
  return Uint8Array.from(fitted, (rank, cell) =>
    ranks[cell] === MAX_RANK ? MAX_PACKED_RANK : Math.min(rank, MAX_PACKED_RANK),
  );
}

/** The play-outs from the board after one slide. More can be added, and always come in one order. */
export class Trial {
  readonly #ranks: Uint8Array;
  readonly #horizon: number;
  readonly #terms: Terms;
  #played = 0;
  #survived = 0;

  constructor(after: Board, terms: Terms) {
    this.#ranks = packable(after.cells);
    this.#horizon = horizonFor(after);
    this.#terms = terms;
  }

  /** The share of the play-outs that survived. */
  get share(): number {
    return this.#survived / this.#played;
  }

  /** The square of the share's standard error. */
  get variance(): number {
    // Laplace's rule, or a short run with one outcome would seem to have no error.
    const smoothed = (this.#survived + 1) / (this.#played + 2);
    return (smoothed * (1 - smoothed)) / this.#played;
  }

  /** Plays until the standard error is at most `error`, which takes longest for an even chance. */
  *refine(error: number): Generator<void, void> {
    const { player, fourChance, seed } = this.#terms;
    while (this.#played % RUN_LENGTH || this.variance > error * error) {
      const tiles = randomValue(seed + this.#played++);
      if (player.survives(this.#ranks, this.#horizon, fourChance, tiles)) this.#survived++;
      if (this.#played % PLAY_OUTS_PER_STEP === 0) yield;
    }
  }
}
