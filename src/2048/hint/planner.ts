import { DIRECTIONS, type Direction } from '../../shared/core/direction.js';
import { finish } from '../../shared/core/steps.js';
import { rankOf, slide, type Board, type Size } from '../engine/board.js';
import { isCell, isSize } from '../engine/checks.js';
import { DEFAULT_FOUR_CHANCE } from '../engine/game.js';
import { DEFAULT_BUDGET, shareFor } from './allowance.js';
import { GridSearcher } from './grid-searcher.js';
import { MAX_RANK, slideRanks } from './lines.js';
import { fitForPacking } from './packed-lines.js';
import { PackedSearcher } from './packed-searcher.js';
import { Ranking, type RankedMove } from './ranking.js';
import type { Searcher } from './searcher.js';
import { isWide, tuningFor, type Tuning } from './tuning.js';
import { WideSearcher } from './wide-searcher.js';

export interface HintOptions {
  /** The most positions to look at. A safe board gets a small part of it. */
  budget?: number;
  /** The chance, from 0 to 1, that a new tile is a 4. */
  fourChance?: number;
}

/** What a planner keeps for the size of board that it saw last. */
interface Kit extends Size {
  tuning: Tuning;
  fast?: Searcher;
  general?: Searcher;
}

export function checkOptions(options: HintOptions): Required<HintOptions> {
  const { budget = DEFAULT_BUDGET, fourChance = DEFAULT_FOUR_CHANCE } = options;
  if (!(budget >= 0 && budget < Infinity && fourChance >= 0 && fourChance <= 1)) {
    throw new RangeError('budget is a number of positions, and fourChance is 0 to 1.');
  }
  return { budget, fourChance };
}

function checkBoard({ width, height, cells }: Board): void {
  if (![width, height].every(isSize) || cells.length !== width * height || !cells.every(isCell)) {
    throw new RangeError('A board is 2 to 8 cells each way, and each cell is 0 or a tile.');
  }
}

/** Chooses moves. It runs one search at a time. */
export class Planner {
  readonly #tuningFor: (size: Size) => Tuning;
  #kit?: Kit;
  #searcher?: Searcher;

  constructor(chooseTuning = tuningFor) {
    this.#tuningFor = chooseTuning;
  }

  /** How many positions the last search looked at. */
  get positions(): number {
    return this.#searcher?.positions ?? 0;
  }

  bestMove(board: Board, options?: HintOptions): Direction | null {
    return finish(this.steps(board, options));
  }

  /** The search in short steps, for a caller that must stay responsive. */
  *steps(board: Board, options?: HintOptions): Generator<void, Direction | null> {
    return (yield* this.rankingSteps(board, options)).best;
  }

  /** The search for the best move, with what it found about the other moves. */
  *rankingSteps(board: Board, options: HintOptions = {}): Generator<void, Ranking> {
    checkBoard(board);
    const { budget, fourChance } = checkOptions(options);
    const kit = this.#kitFor(board);
    const { tuning } = kit;
    const real = board.cells.map(rankOf);
    const packable = fitForPacking(real);
    const Fast = isWide(kit) ? WideSearcher : PackedSearcher;
    const searcher = (this.#searcher = packable
      ? (kit.fast ??= new Fast(kit, tuning))
      : (kit.general ??= new GridSearcher(kit, tuning)));

    const ranks = new Uint8Array(packable ?? real);
    const moves: RankedMove[] = [];
    DIRECTIONS.forEach((direction, side) => {
      const after = new Uint8Array(ranks.length);
      if (!slideRanks(kit, ranks, after, side)) return;
      // Renumbered, two tiles of 2³¹ seem to merge.
      if (real.includes(MAX_RANK) && !slide(board, direction).moved) return;
      moves.push({ direction, after, shortfall: 0 });
    });

    searcher.begin(ranks, fourChance);
    const ranking = new Ranking(moves, { searcher, tuning, budget, fourChance });
    yield* ranking.deepen(shareFor(board, tuning));
    return ranking;
  }

  #kitFor({ width, height }: Size): Kit {
    if (this.#kit?.width !== width || this.#kit.height !== height) {
      this.#kit = { width, height, tuning: this.#tuningFor({ width, height }) };
    }
    return this.#kit;
  }
}
