// What the widget asks of the search, in a worker or in slices of the main thread.
import type { Direction } from '../../shared/core/direction.js';
import type { Board } from '../engine/board.js';
import { Planner } from './planner.js';
import type { PlayedMove } from './played-move.js';
import { Rater, type Ratings } from './rater.js';
import type { ReviewedMove } from './summary.js';

export type Question =
  | (Board & { type: 'best' | 'ratings'; fourChance: number })
  | { type: 'review'; moves: PlayedMove[] };

export interface Answers {
  best: Direction | null;
  ratings: Ratings;
  review: ReviewedMove[];
}

export type Answer = Answers[keyof Answers];

/** The function that it gives runs one search at a time. */
export function createSearcher(): (question: Question) => Generator<void, Answer> {
  const planner = new Planner();
  const rater = new Rater(planner);
  return function* (question) {
    if (question.type === 'best') return yield* planner.steps(question, question);
    if (question.type !== 'review') return yield* rater.boardSteps(question, question);
    const rated: ReviewedMove[] = [];
    for (const move of question.moves) rated.push(yield* rater.moveSteps(move));
    return rated;
  };
}
