import { expect } from 'chai';
import { finish } from '../../../src/shared/core/steps.js';
import { BUILT_IN_LEVELS } from '../../../src/sokoban/built-in-levels.js';
import { playMoves, startGame } from '../../../src/sokoban/engine/game.js';
import { parseLevels, play } from '../../../src/sokoban/engine/index.js';
import { withoutColors } from '../../../src/sokoban/engine/level.js';
import { advise } from '../../../src/sokoban/solver/adviser.js';
import { breadthFirst } from '../../../src/sokoban/solver/breadth-first.js';
import { solve } from '../../../src/sokoban/solver/index.js';
import { portfolio, STRATEGIES } from '../../../src/sokoban/solver/portfolio.js';
import { searchSteps } from '../../../src/sokoban/solver/search.js';
import { corridor, fixtureText, levelOf, randomLevel, seeded } from '../support.js';

const { levels, problems } = parseLevels(BUILT_IN_LEVELS);
const solutions = JSON.parse(await fixtureText('solutions.json'));
const solveBy = (level, method) => finish(searchSteps(startGame(level), method));
const plainly = (puzzle) => breadthFirst(puzzle, Infinity);

describe('the built-in levels', () => {
  it('are at least 30, start with twelve of 8 × 8, and each has a solution', () => {
    expect([levels.length >= 30, problems]).to.deep.equal([true, []]);
    for (const { width, height } of levels.slice(0, 12)) expect([width, height]).to.eql([8, 8]);
    levels.forEach((level, at) => expect(play(level, solutions[at]).solved, at + 1).to.equal(true));
  });

  it('need more pushes for their colours in at least eight', () => {
    const pushes = (level) => play(level, solveBy(level, plainly).lurd).pushes;
    const colored = levels.filter(({ boxes }) => boxes.some(({ color }) => color === 2));
    const changed = colored
      .slice(0, 13)
      .filter((level) => pushes(level) > pushes(withoutColors(level)));
    expect(changed.length).to.be.at.least(8);
  });
});

describe('the solver', () => {
  it('solves every built-in level', () => {
    for (const level of levels)
      expect(play(level, solve(level, { timeLimitMs: Infinity }).lurd).solved).to.equal(true);
  });

  for (const strategy of STRATEGIES) {
    it(`agrees with a plain search on what can be solved, by ${JSON.stringify(strategy)}`, () => {
      const oneWay = (puzzle) => portfolio(puzzle, [strategy]);
      const below = seeded('agree');
      const counts = { solved: 0, unsolvable: 0 };
      for (let round = 0; round < 1000; round++) {
        const level = randomLevel(below);
        const { status } = solveBy(level, plainly);
        expect(solveBy(level, oneWay).status, JSON.stringify(level)).to.equal(status);
        counts[status]++;
      }
      expect(Math.min(counts.solved, counts.unsolvable)).to.be.above(50);
    });
  }

  it('honours colours, the moves so far and the time limit', () => {
    const crossed = levelOf(`${corridor('#.$@$.#')}\nboxorder: 1 2\ngoalorder: 2 1`);
    expect(solve(crossed)).to.deep.equal({ status: 'unsolvable' });
    expect(solve(crossed, { ignoreColors: true, after: 'L' })).to.eql({
      status: 'solved',
      lurd: 'rR',
    });
    expect(solve(levels.at(-1), { timeLimitMs: 0 })).to.deep.equal({ status: 'gave-up' });
  });

  it('solves a level of the largest size, where a journey takes several moves', () => {
    const rows = ['#@253-#', '#-$-$-$248-#', ...Array(250).fill('#254-#'), '#249-.-.-.#', '#254-#'];
    const level = levelOf(['256#', ...rows, '256#'].join('\n'));
    const { lurd } = solveBy(level, portfolio);
    expect(play(level, lurd).solved).to.equal(true);
  });

  it('leaves boxes that nobody can reach alone, and needs them on goals', () => {
    expect(solve(levelOf(corridor('#@$.#*#'))).lurd).to.equal('R');
    expect(solve(levelOf(corridor('#@$.#-$.#'))).status).to.equal('unsolvable');
  });

  it('says how far to undo from a lost position', () => {
    const game = playMoves(startGame(levelOf('7#|#5-#|#@$-.-#|#-$-.-#|#5-#|7#')), 'RRRul');
    const report = finish(advise(game));
    expect(report).to.deep.equal({ status: 'lost', undo: 3, certain: true });
  });
});
