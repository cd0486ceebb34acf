import type { Direction } from '../../../shared/core/direction.js';
import { randomValue, seedRandom } from '../../../shared/core/random.js';
import { rankOf, slide, type Board, type Size } from '../../engine/board.js';
import { horizonFor } from '../grading.js';
import { MAX_RANK } from '../lines.js';
import { fitForPacking, MAX_PACKED_RANK } from '../packed-lines.js';
import { SteadyPlayer } from './steady-player.js';

export interface Estimate {
  /** The share of the play-outs that survived. */
  share: number;
  /** The square of its standard error. */
  variance: number;
}

const PLAY_OUTS_PER_STEP = 16;

/** A tile that finds no rank of its own in four bits gets the highest, which never merges. */
function packable(cells: number[]): Uint8Array {
  const ranks = cells.map(rankOf);
  const fitted = fitForPacking(ranks) ?? ranks;
  return Uint8Array.from(fitted, (rank, cell) =>
    ranks[cell] === MAX_RANK ? MAX_PACKED_RANK : Math.min(rank, MAX_PACKED_RANK),
  );
}

/** Estimates a move's chance by playing on from it. The board seeds the tiles, so results repeat. */
export class Estimator {
  #kit?: Size & { player: SteadyPlayer };

  /** Plays until the standard error is at most `error`, which takes longest for an even chance. */
  *steps(board: Board, direction: Direction, fourChance: number, error: number): Generator<void, Estimate> {
    const player = this.#playerFor(board);
    const after = packable(slide(board, direction).cells);
    const horizon = horizonFor(board);
    const seed = seedRandom(board.cells.join());
    for (let played = 0, survived = 0; ; ) {
      for (let count = 0; count < PLAY_OUTS_PER_STEP; count++) {
        if (player.survives(after, horizon, fourChance, randomValue(seed + played++))) survived++;
      }
      yield;
      // Laplace's rule, or a short run with one outcome would seem to have no error.
      const smoothed = (survived + 1) / (played + 2);
      const variance = (smoothed * (1 - smoothed)) / played;
      if (variance <= error * error) return { share: survived / played, variance };
    }
  }

  #playerFor({ width, height }: Size): SteadyPlayer {
    if (this.#kit?.width !== width || this.#kit.height !== height) {
      this.#kit = { width, height, player: new SteadyPlayer({ width, height }) };
    }
    return this.#kit.player;
  }
}
