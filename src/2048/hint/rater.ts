import type { Direction } from '../../shared/core/direction.js';
import type { Board, Size } from '../engine/board.js';
import { REVIEW_BUDGET } from './allowance.js';
import { Chances, type Measured } from './chances.js';
import { gradeOf } from './grading.js';
import { checkOptions, Planner, type HintOptions } from './planner.js';
import { SteadyPlayer } from './steady-player.js';
import type { PlayedMove } from './played-move.js';
import { reasonFor } from './reasons.js';
import type { Rating, ReviewedMove } from './summary.js';

/** A blocked move has `null`. */
export type Ratings = Record<Direction, Rating | null>;

export interface ReviewOptions {
  /** The most positions that one search for a best move looks at. */
  budget?: number;
}

/** A move that trails by this much at first look is rated in full. */
const SUSPECT_GAP = 0.07;
/** From this risk on, the first look takes in every move, and not just the search's choice. */
const SUSPECT_RISK = 0.05;
/** To overrule the search, play-outs must favour another move by this many standard errors. */
const OVERRULING_ERRORS = 2;

/** The search's choice, which is the first, unless another move clearly has a better chance. */
function bestOf(moves: Measured[]): Measured {
  const [choice] = moves;
  const [leader] = [...moves].sort((a, b) => b.chance - a.chance || a.risk - b.risk);
  const noise = OVERRULING_ERRORS * Math.sqrt(choice.variance + leader.variance);
  // A chance of 0 comes from the exact risk, so there is no noise to allow for.
  return leader.chance - choice.chance > noise || !choice.chance ? leader : choice;
}

function ratingOf(move: Measured, best: Measured): Rating {
  // A lead over the best move is within the noise, and so is not shown.
  const chance = Math.min(move.chance, best.chance);
  return { grade: move === best ? 'best' : gradeOf(chance, best.chance), chance, risk: move.risk };
}

/** Whether a first look leaves room for the move to be a mistake. */
function* isSuspect(
  { direction, chance, risk }: Measured,
  legal: Direction[],
  chances: Chances,
): Generator<void, boolean> {
  if (chance < SUSPECT_GAP) return true;
  if (chance + SUSPECT_GAP > 1) return false;
  for (const rival of risk < SUSPECT_RISK ? legal.slice(0, 1) : legal) {
    if (rival === direction) continue;
    if ((yield* chances.glance(rival)).chance >= chance + SUSPECT_GAP) return true;
  }
  return false;
}

/** Rates moves, in short steps. It runs one search at a time, and so does its planner. */
export class Rater {
  readonly #planner: Planner;
  /** The player for the size of board that was rated last. Its tables take a while to build. */
  #kit?: Size & { player: SteadyPlayer };

  constructor(planner = new Planner()) {
    this.#planner = planner;
  }

  *boardSteps(board: Board, options: HintOptions = {}): Generator<void, Ratings> {
    const legal = yield* this.#rankSteps(board, options);
    const moves = yield* this.#chancesOn(board, checkOptions(options).fourChance).compare(legal);
    const ratings: Ratings = { up: null, right: null, down: null, left: null };
    for (const move of moves) ratings[move.direction] = ratingOf(move, bestOf(moves));
    return ratings;
  }

  /** Rates one move of a game. Nothing that was rated before changes the result. */
  *moveSteps(board: PlayedMove, options: ReviewOptions = {}): Generator<void, ReviewedMove> {
    const { direction, fourChance } = board;
    const { budget } = checkOptions(options);
    const firstLook = { budget: Math.min(budget, REVIEW_BUDGET), fourChance };
    const legal = yield* this.#rankSteps(board, firstLook);
    if (!legal.includes(direction)) throw new RangeError(`No tile can move ${direction}.`);

    const chances = this.#chancesOn(board, fourChance);
    const played = yield* chances.glance(direction);
    if (yield* isSuspect(played, legal, chances)) {
      return yield* this.#closeLookSteps(board, budget, chances);
    }
    const { chance, risk } = played;
    const [best] = legal;
    const grade = best === direction ? 'best' : 'good';
    return { direction, best, grade, chance, bestChance: chance, risk, reason: null };
  }

  /** Rates as `boardSteps` does. Every mistake comes from here, so the two never disagree on one. */
  *#closeLookSteps(
    board: PlayedMove,
    budget: number,
    chances: Chances,
  ): Generator<void, ReviewedMove> {
    const { direction, fourChance } = board;
    const legal = yield* this.#rankSteps(board, { budget, fourChance });
    const moves = yield* chances.compare(legal);
    const best = bestOf(moves);
    const rating = ratingOf(moves[legal.indexOf(direction)], best);
    const isSound = rating.grade === 'best' || rating.grade === 'good';
    const reason = isSound ? null : reasonFor(board, best.direction, rating.risk);
    return { direction, best: best.direction, ...rating, bestChance: best.chance, reason };
  }

  /** Every legal move, that of `bestMove` first. */
  *#rankSteps(board: Board, options: HintOptions): Generator<void, Direction[]> {
    const { moves } = yield* this.#planner.rankingSteps(board, options);
    return moves.map(({ direction }) => direction);
  }

  #chancesOn(board: Board, fourChance: number): Chances {
    const { width, height } = board;
    if (this.#kit?.width !== width || this.#kit.height !== height) {
      this.#kit = { width, height, player: new SteadyPlayer({ width, height }) };
    }
    return new Chances(board, fourChance, this.#kit.player);
  }
}
