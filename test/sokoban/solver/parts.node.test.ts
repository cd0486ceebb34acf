import { expect } from 'chai';
import { finish } from '../../../src/shared/core/steps.js';
import { startGame } from '../../../src/sokoban/engine/game.js';
import { play } from '../../../src/sokoban/engine/index.js';
import { courseOf } from '../../../src/sokoban/solver/course.js';
import { Frontier } from '../../../src/sokoban/solver/frontier.js';
import { packingPlan } from '../../../src/sokoban/solver/packing-plan.js';
import { portfolio } from '../../../src/sokoban/solver/portfolio.js';
import { Puzzle } from '../../../src/sokoban/solver/puzzle.js';
import { searchSteps } from '../../../src/sokoban/solver/search.js';
import { shorten } from '../../../src/sokoban/solver/shorten.js';
import { levelOf, seeded } from '../support.js';
import { crowdedLevel } from './brute-force.js';

const puzzleOf = (text) => new Puzzle(startGame(levelOf(text)));

describe('a packing plan', () => {
  it('fills a dead end from its far end', () => {
    const puzzle = puzzleOf('10#|#5-4#|#@$$-4#|#-$3-3.#|#5-4#|10#');
    const steps = finish(packingPlan(courseOf(puzzle, false)));
    expect(steps.map(({ to }) => to)).to.deep.equal([38, 37, 36]);
  });
});

describe('the frontier', () => {
  const drain = (frontier, count) => Array.from({ length: count }, () => frontier.take());

  it("gives a cell's cheapest item first, and keeps it when it is halved", () => {
    const frontier = new Frontier(0);
    for (const cost of [5, 3, 8, 1, 9, 2, 7, 4]) frontier.add(0, cost, cost);
    expect(drain(frontier, 2)).to.deep.equal([1, 2]);
    frontier.halve();
    expect([frontier.size, frontier.take()]).to.deep.equal([3, 3]);
  });

  it('gives the higher of two cells twice the turns when it is focused', () => {
    const frontier = new Frontier(1);
    for (let item = 0; item < 200; item++) frontier.add(item % 2, item, item);
    expect(drain(frontier, 90).filter((item) => item % 2).length).to.be.within(59, 61);
  });
});

describe('shortening', () => {
  it("takes out a box's detour", () => {
    const puzzle = puzzleOf('7#|#5-#|#@$-.-#|#5-#|#5-#|#5-#|7#');
    const stops = [16, 30, 32, 18];
    const moves = stops.slice(1).map((to, at) => ({ from: stops[at], to }));
    finish(shorten(puzzle, moves));
    expect(moves.map(({ from, to }) => [from, to])).to.deep.equal([[16, 18]]);
  });

  it('keeps a solution a solution, and adds no push', () => {
    const below = seeded('shorten');
    let saved = 0;
    for (let round = 0; round < 1000; round++) {
      const level = crowdedLevel(below);
      const pushesBy = (method) => {
        const { lurd } = finish(searchSteps(startGame(level), method));
        return lurd && play(level, lurd).pushes;
      };
      const found = level && pushesBy(portfolio);
      if (!found) continue;
      const shortened = pushesBy(function* (puzzle) {
        const moves = yield* portfolio(puzzle);
        yield* shorten(puzzle, moves);
        return moves;
      });
      expect(shortened, JSON.stringify(level)).to.be.at.most(found);
      saved += found - shortened;
    }
    expect(saved).to.be.above(0);
  });
});
