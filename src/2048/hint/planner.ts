import { DIRECTIONS, type Direction } from '../../shared/core/direction.js';
import { finish } from '../../shared/core/steps.js';
import { rankOf, slide, type Board } from '../engine/board.js';
import { isCell, isSize } from '../engine/checks.js';
import { DEFAULT_FOUR_CHANCE } from '../engine/game.js';
import { allowanceFor, DEFAULT_BUDGET } from './allowance.js';
import { GridSearcher } from './grid-searcher.js';
import { MAX_PACKED_RANK, PackedSearcher } from './packed-searcher.js';
import { spawnStride, type Searcher } from './searcher.js';
import { TUNING, type Tuning } from './tuning.js';

export interface HintOptions {
  /** The most positions to look at. A safe board gets a small part of it. */
  budget?: number;
  /** The chance, from 0 to 1, that a new tile is a 4. */
  fourChance?: number;
}

interface Candidate {
  direction: Direction;
  /** The board after the slide. */
  ranks: Uint8Array;
  worth: number;
}

const MAX_REACH = 2 ** 30;
const REACH_GROWTH = 4;

/**
 * Ranks that fit four bits with room for one more merge, made by closing the highest gaps between
 * tiles. Equal tiles stay equal and others apart, so the same moves are legal.
 */
function fitForPacking(ranks: number[]): number[] | undefined {
  const highest = Math.max(...ranks);
  if (highest < MAX_PACKED_RANK) return ranks;
  let gap = highest;
  while (ranks.includes(gap)) gap--;
  // New tiles must keep their ranks.
  return gap > 2 ? fitForPacking(ranks.map((rank) => (rank > gap ? rank - 1 : rank))) : undefined;
}

/** Chooses moves by searching further and further. It runs one search at a time. */
export class Planner {
  /** How many positions the last search looked at. */
  positions = 0;
  readonly #tuning: Tuning;
  #packed?: PackedSearcher;
  #grid?: GridSearcher;

  constructor(tuning = TUNING) {
    this.#tuning = tuning;
  }

  bestMove(board: Board, options?: HintOptions): Direction | null {
    return finish(this.steps(board, options));
  }

  /** The search in short steps, for a caller that must stay responsive. */
  *steps(board: Board, options: HintOptions = {}): Generator<void, Direction | null> {
    const { budget = DEFAULT_BUDGET, fourChance = DEFAULT_FOUR_CHANCE } = options;
    const { width, height, cells } = board;
    if (![width, height].every(isSize) || cells.length !== width * height || !cells.every(isCell)) {
      throw new RangeError('A board is 2 to 8 cells each way, and each cell is 0 or a tile.');
    }
    if (!(budget >= 0 && budget < Infinity && fourChance >= 0 && fourChance <= 1)) {
      throw new RangeError('budget is a number of positions, and fourChance is 0 to 1.');
    }
    this.positions = 0;
    const { searcher, ranks } = this.#searcherFor(board);
    const seen = { width, height, cells: ranks.map((rank) => rank && 2 ** rank) };
    let candidates = DIRECTIONS.filter((direction) => slide(board, direction).moved).map(
      (direction): Candidate => ({
        direction,
        ranks: Uint8Array.from(slide(seen, direction).cells, rankOf),
        worth: 0,
      }),
    );

    searcher.begin(Uint8Array.from(ranks), fourChance);
    const allowance = allowanceFor(board, budget);
    for (let reach = 1; candidates.length > 1 && reach <= MAX_REACH; reach *= REACH_GROWTH) {
      const worths: number[] = [];
      for (const candidate of candidates) {
        let total = 0;
        const free = [...candidate.ranks.keys()].filter((cell) => !candidate.ranks[cell]);
        const tried = free.filter((_, index) => index % spawnStride(free.length) === 0);
        for (const cell of tried) {
          total += spawnWorth(searcher, candidate.ranks, cell, reach, fourChance);
          this.positions = searcher.positions;
          // A round that is cut short cannot be compared, so the last whole one decides.
          if (reach > 1 && this.positions > budget) return candidates[0].direction;
          yield;
        }
        worths.push(total / tried.length);
      }
      candidates.forEach((candidate, index) => (candidate.worth = worths[index]));
      const [best] = candidates.sort((a, b) => b.worth - a.worth);
      // The next round costs a few times as much as all before it.
      if (this.positions * 3 > allowance) break;
      if (this.positions * 50 > allowance) {
        candidates = candidates.filter(({ worth }) => best.worth - worth < this.#tuning.hopeless);
      }
    }
    return candidates[0]?.direction ?? null;
  }

  #searcherFor({ width, height, cells }: Board): { searcher: Searcher; ranks: number[] } {
    const ranks = cells.map(rankOf);
    const packable = width === 4 && height === 4 && fitForPacking(ranks);
    if (packable) {
      return { searcher: (this.#packed ??= new PackedSearcher(this.#tuning)), ranks: packable };
    }
    if (this.#grid?.width !== width || this.#grid.height !== height) {
      this.#grid = new GridSearcher({ width, height }, this.#tuning);
    }
    return { searcher: this.#grid, ranks };
  }
}

function spawnWorth(
  searcher: Searcher,
  ranks: Uint8Array,
  cell: number,
  reach: number,
  fourChance: number,
): number {
  // The first round looks one move past the new tile, whatever its chance.
  const reachFor = (chance: number) => (reach - 1) * chance;
  ranks[cell] = 1;
  const two = searcher.worth(ranks, reachFor(1 - fourChance));
  ranks[cell] = 2;
  const four = searcher.worth(ranks, reachFor(fourChance));
  ranks[cell] = 0;
  return two * (1 - fourChance) + four * fourChance;
}
