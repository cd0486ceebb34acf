import { finish } from '../../shared/core/steps.js';
import { playMoves, startGame, type Game } from '../engine/game.js';
import { searchSteps, type Solution } from './search.js';

/** `undo` moves lead back past every position that was proved lost. */
export type Advice =
  | Exclude<Solution, { status: 'unsolvable' }>
  | { status: 'lost'; undo: number; certain: boolean }
  | { status: 'unsolvable' };

export type Report = Advice | { status: 'searching'; positions: number };

/** A game starts a search. `null` goes on with it. */
export type Question = Game | null;

const REPORT_EVERY_MS = 200;
const SEARCH_MS = 30_000;
const LOOK_BACK_MS = 3000;

function* solveWithin(game: Game, ms: number): Generator<number, Solution> {
  const steps = searchSteps(game);
  for (const deadline = Date.now() + ms; Date.now() < deadline;) {
    const next = steps.next();
    if (next.done) return next.value;
    yield next.value;
  }
  return { status: 'gave-up' };
}

function* advise(game: Game): Generator<number, Advice> {
  const solution = yield* solveWithin(game, SEARCH_MS);
  if (solution.status !== 'unsolvable') return solution;
  // Only a push can lose, and what follows a lost position is lost, so halving finds the push.
  const pushes = [...game.lurd.matchAll(/[LURD]/g)].map(({ index }) => index);
  let [open, lost, certain] = [-1, pushes.length, false];
  while (lost - open > 1) {
    const middle = (open + lost) >> 1;
    const before = playMoves(startGame(game.level), game.lurd.slice(0, pushes[middle]));
    const { status } = yield* solveWithin(before, LOOK_BACK_MS);
    if (status === 'unsolvable') lost = middle;
    else [open, certain] = [middle, status === 'solved'];
  }
  return open < 0 ? solution : { status: 'lost', undo: game.lurd.length - pushes[open], certain };
}

/** Keeps one search going between questions, so that each answer can report progress. */
export class Adviser {
  #search?: Generator<number, Advice>;

  *steps(question: Question): Generator<void, Report> {
    if (question) this.#search = advise(question);
    const until = Date.now() + REPORT_EVERY_MS;
    while (this.#search) {
      const next = this.#search.next();
      if (next.done) return next.value;
      if (Date.now() >= until) return { status: 'searching', positions: next.value };
      yield;
    }
    return { status: 'gave-up' };
  }

  answer(question: Question): Report {
    return finish(this.steps(question));
  }
}
