import type { Direction } from '../../shared/core/direction.js';
import { slide, type Board } from '../engine/board.js';
import { REVIEW_BUDGET } from './allowance.js';
import { gradeOf } from './grading.js';
import { checkOptions, Planner, type HintOptions } from './planner.js';
import { Estimator, type Estimate } from './play-outs/estimator.js';
import type { PlayedMove } from './played-move.js';
import { reasonFor } from './reasons.js';
import { RiskSearch } from './risk.js';
import type { Rating, ReviewedMove } from './summary.js';
import { areSymmetric } from './symmetry.js';

/** A blocked move has `null`. */
export type Ratings = Record<Direction, Rating | null>;

export interface ReviewOptions {
  /** The most positions that one search for a best move looks at. */
  budget?: number;
}

interface Measured extends Estimate {
  direction: Direction;
  chance: number;
  risk: number;
}

/** The standard error of a rating's chance. */
const RATING_ERROR = 0.022;
/** The standard error of the first look at each move of a game. */
const SCREENING_ERROR = 0.06;
/** A move that trails by this much at first look is rated in full. */
const SUSPECT_GAP = 0.07;
/** From this risk on, the first look takes in every move, and not just the search's choice. */
const SUSPECT_RISK = 0.05;
/** To overrule the search, play-outs must favour another move by this many standard errors. */
const OVERRULING_ERRORS = 2;

/** In whole percent. The exact risk caps it, and keeps it above 0 while there is a way out. */
function chanceOf(share: number, risk: number): number {
  // A risk such as 0.1 may be a rounding too high.
  const most = Math.floor(100 * (1 - risk) + 1e-9);
  return Math.min(most, Math.max(1, Math.round(100 * share))) / 100;
}

/** The search's choice, which is the first, unless another move clearly has a better chance. */
function bestOf(moves: Measured[]): Measured {
  const [choice] = moves;
  const leader = moves.reduce((best, move) => (move.chance > best.chance ? move : best));
  const noise = OVERRULING_ERRORS * Math.sqrt(choice.variance + leader.variance);
  return leader.chance - choice.chance > noise || !choice.chance ? leader : choice;
}

/** Rates moves, in short steps. It runs one search at a time, and so does its planner. */
export class Rater {
  readonly #planner: Planner;
  readonly #estimator = new Estimator();

  constructor(planner = new Planner()) {
    this.#planner = planner;
  }

  *boardSteps(board: Board, options: HintOptions = {}): Generator<void, Ratings> {
    return (yield* this.#ratingSteps(board, options)).ratings;
  }

  /** Rates one move of a game. Nothing that was rated before changes the result. */
  *moveSteps(board: PlayedMove, options: ReviewOptions = {}): Generator<void, ReviewedMove> {
    const { direction, fourChance } = board;
    const { budget } = checkOptions(options);
    const legal = yield* this.#rankSteps(board, { budget: Math.min(budget, REVIEW_BUDGET), fourChance });
    if (!legal.includes(direction)) throw new RangeError(`No tile can move ${direction}.`);

    const risk = yield* new RiskSearch(board, fourChance).steps(direction);
    const { share } = yield* this.#estimator.steps(board, direction, fourChance, SCREENING_ERROR);
    const chance = chanceOf(share, risk);
    const rivals = risk < SUSPECT_RISK ? legal.slice(0, 1) : legal;
    if (yield* this.#isSuspect(board, chance, rivals)) {
      return yield* this.#closeLookSteps(board, budget);
    }
    const [best] = legal;
    const grade = best === direction ? 'best' : 'good';
    return { direction, best, grade, chance, bestChance: chance, risk, reason: null };
  }

  *#isSuspect(board: PlayedMove, chance: number, rivals: Direction[]): Generator<void, boolean> {
    if (!chance) return true;
    for (const rival of rivals) {
      if (rival === board.direction || chance + SUSPECT_GAP > 1) continue;
      const { share } = yield* this.#estimator.steps(board, rival, board.fourChance, SCREENING_ERROR);
      if (share >= chance + SUSPECT_GAP) return true;
    }
    return false;
  }

  /** Every mistake comes from here, so a review and `boardSteps` never disagree about one. */
  *#closeLookSteps(board: PlayedMove, budget: number): Generator<void, ReviewedMove> {
    const { direction, fourChance } = board;
    const { ratings, best } = yield* this.#ratingSteps(board, { budget, fourChance });
    const rating = ratings[direction]!;
    const isSound = rating.grade === 'best' || rating.grade === 'good';
    const reason = isSound ? null : reasonFor(board, best.direction);
    return { direction, best: best.direction, ...rating, bestChance: best.chance, reason };
  }

  *#ratingSteps(board: Board, options: HintOptions): Generator<void, { ratings: Ratings; best: Measured }> {
    const moves = yield* this.#measureSteps(board, options);
    const best = moves[0] && bestOf(moves);
    const ratings: Ratings = { up: null, right: null, down: null, left: null };
    for (const move of moves) {
      // A lead over the best move is within the noise, and so is not shown.
      const chance = Math.min(move.chance, best.chance);
      const grade = move === best ? 'best' : gradeOf(chance, best.chance);
      ratings[move.direction] = { grade, chance, risk: move.risk };
    }
    return { ratings, best };
  }

  *#measureSteps(board: Board, options: HintOptions): Generator<void, Measured[]> {
    const legal = yield* this.#rankSteps(board, options);
    const { fourChance } = checkOptions(options);
    const risks = new RiskSearch(board, fourChance);
    const moves: Measured[] = [];
    for (const direction of legal) {
      const { cells } = slide(board, direction);
      // Mirror images share their play-outs, so that noise cannot tell them apart.
      const twin = moves.find((move) => areSymmetric(board, cells, slide(board, move.direction).cells));
      const { share, variance } = twin ?? (yield* this.#estimator.steps(board, direction, fourChance, RATING_ERROR));
      const risk = yield* risks.steps(direction);
      moves.push({ direction, share, variance, chance: chanceOf(share, risk), risk });
    }
    return moves;
  }

  /** Every legal move, that of `bestMove` first. */
  *#rankSteps(board: Board, options: HintOptions): Generator<void, Direction[]> {
    const { moves } = yield* this.#planner.rankingSteps(board, options);
    return moves.map(({ direction }) => direction);
  }
}
