import type { Direction } from '../../shared/core/direction.js';
import { finish } from '../../shared/core/steps.js';
import type { Board } from '../engine/board.js';
import { readReplay } from '../engine/verify-replay.js';
import { checkOptions, Planner, type HintOptions } from './planner.js';
import { playedMove } from './played-move.js';
import { Rater, type Ratings, type ReviewOptions } from './rater.js';
import type { Reason } from './reasons.js';
import {
  summarize,
  type Grade,
  type KeyMoment,
  type Rating,
  type ReviewedMove,
  type Summary,
} from './summary.js';

export type { Grade, HintOptions, KeyMoment, Rating, Ratings, Reason, ReviewedMove, ReviewOptions };

export interface Review extends Summary {
  moves: ReviewedMove[];
}

const planner = new Planner();
const rater = new Rater(planner);

/** The best direction, or `null` if there is no move. The same input gives the same answer. */
export function bestMove(board: Board, options?: HintOptions): Direction | null {
  return planner.bestMove(board, options);
}

/** The grade, chance and risk of each direction, or `null` for one that is blocked. */
export function rateMoves(board: Board, options?: HintOptions): Ratings {
  return finish(rater.boardSteps(board, options));
}

/** Rates every move of a replay, or throws an `ArcadeError` as `verifyReplay` does. */
export function reviewGame(replay: string, options: ReviewOptions = {}): Review {
  // A game with no moves would let a bad budget pass.
  checkOptions(options);
  const game = readReplay(replay);
  const moves = Array.from({ length: game.length }, (_, index) =>
    finish(rater.moveSteps(playedMove(game, index), options)),
  );
  return { ...summarize(moves, game.gameAfter(game.length)), moves };
}
