import { expect } from 'chai';
import fc from 'fast-check';
import {
  ArcadeError,
  encodeReplay,
  gameFromSave,
  move,
  newGame,
  slide,
} from '../../../src/2048/engine/index.js';
import { readReplay } from '../../../src/2048/engine/verify-replay.js';
import { REVIEW_BUDGET } from '../../../src/2048/hint/allowance.js';
import { bestMove, rateMoves, reviewGame } from '../../../src/2048/hint/index.js';
import { playedMove } from '../../../src/2048/hint/played-move.js';
import { Rater } from '../../../src/2048/hint/rater.js';
import { summarize } from '../../../src/2048/hint/summary.js';
import { areSymmetric } from '../../../src/2048/hint/symmetry.js';
import { nextRandom, randomValue, seedRandom } from '../../../src/shared/core/random.js';
import { finish } from '../../../src/shared/core/steps.js';
import { boards, check, DIRECTIONS, sum } from '../engine/arbitraries.js';

const square = (cells) => ({ width: 4, height: 4, cells });
const legalMoves = (board) => DIRECTIONS.filter((direction) => slide(board, direction).moved);

/** Follows the hint, but for `percent` of its moves, which are random. */
function play(game, percent, maxMoves = Infinity) {
  let random = seedRandom(`player ${game.seed}`);
  const roll = (sides) => randomValue((random = nextRandom(random))) % sides;
  const turns = [];
  while (!game.over && turns.length < maxMoves) {
    const legal = legalMoves(game);
    const direction = roll(100) < percent ? legal[roll(legal.length)] : bestMove(game);
    turns.push({ game, direction });
    game = move(game, direction);
  }
  return { turns, replay: encodeReplay(game) };
}

describe('rateMoves', () => {
  it('rates the legal moves of any board, and calls only the move of bestMove best', () => {
    check(boards, fc.constantFrom(0, 5000), (board, budget) => {
      const rated = Object.entries(rateMoves(board, { budget })).filter(([, rating]) => rating);
      expect(rated.map(([direction]) => direction)).to.eql(legalMoves(board));
      const best = rated.filter(([, { grade }]) => grade === 'best').map(([way]) => way);
      expect(best).to.eql([bestMove(board, { budget })].filter(Boolean));
    });
  });

  it('calls it a blunder to lose when another move is safe', () => {
    const board = square([4, 8, 16, 32, 8, 16, 32, 64, 0, 64, 128, 256, 32, 64, 512, 1024]);
    const { up, right, down, left } = rateMoves(board);
    expect([right, left.grade]).to.eql([null, 'blunder']);
    expect(left.risk).to.be.above(0.5);
    expect(Math.min(up.risk, down.risk)).to.be.below(0.1);
  });

  it('faults a move that spoils the board long before there is any risk', () => {
    const board = square([0, 0, 0, 0, 0, 0, 0, 2, 2, 4, 8, 0, 1024, 512, 256, 128]);
    const { up } = rateMoves(board);
    expect(up.risk).to.equal(0);
    expect(up.grade).to.be.oneOf(['mistake', 'blunder']);
  });

  it('never faults a mirror image of the best move', () => {
    const tiles = fc.constantFrom(0, 0, 0, 2, 4, 8, 64, 1024, 8192);
    const mirrors = [
      {
        source: (x, y, side) => [Math.min(x, side - 1 - x), y],
        twins: { left: 'right', right: 'left' },
      },
      {
        source: (x, y) => [Math.min(x, y), Math.max(x, y)],
        twins: { left: 'up', up: 'left', right: 'down', down: 'right' },
      },
    ];
    const pools = fc.array(tiles, { minLength: 49, maxLength: 49 });
    let compared = 0;
    check(fc.constantFrom(3, 4, 7), fc.constantFrom(...mirrors), pools, (side, mirror, pool) => {
      const cells = Array.from({ length: side * side }, (_, cell) => {
        const [x, y] = mirror.source(cell % side, Math.floor(cell / side), side);
        return pool[y * side + x];
      });
      const ratings = rateMoves({ width: side, height: side, cells }, { budget: 3000 });
      const twin = mirror.twins[DIRECTIONS.find((way) => ratings[way]?.grade === 'best')];
      if (!twin) return;
      compared++;
      expect(ratings[twin].grade).to.equal('good');
    });
    expect(compared).to.be.above(100);
  });

  it('does not take other boards for mirror images', () => {
    const wide = { width: 3, height: 2 };
    expect(areSymmetric(wide, [2, 4, 8, 0, 0, 0], [0, 0, 0, 8, 4, 2])).to.equal(true);
    expect(areSymmetric(wide, [2, 4, 8, 0, 0, 0], [4, 2, 8, 0, 0, 0])).to.equal(false);
  });

  it('refuses what is no board, and options out of range', () => {
    expect(() => rateMoves(square([2]))).to.throw(RangeError);
    expect(() => rateMoves(newGame(), { fourChance: 2 })).to.throw(RangeError);
  });
});

describe('reviewGame', () => {
  const lost = play(newGame({ width: 4, height: 3, seed: 'lost', fourChance: 0.5 }), 60);

  it('gives each move as played, with its rating and the best move', () => {
    const options = { budget: 8000, fourChance: 0.5 };
    expect(reviewGame(lost.replay, { budget: 8000 }).moves).to.eql(
      lost.turns.map(({ game, direction }) => ({
        direction,
        best: bestMove(game, options),
        ...rateMoves(game, options)[direction],
      })),
    );
  });

  it('names the safest move and its risk, though it does not finish the others', () => {
    const rater = new Rater();
    const cramped = [...'abcdef'].flatMap(
      (seed) => play(newGame({ width: 3, height: 3, seed, fourChance: 0.5 }), 100).turns,
    );
    let saferThanBest = 0;
    for (const { game } of [...lost.turns, ...cramped]) {
      const ratings = rateMoves(game, { budget: 0, fourChance: 0.5 });
      const legal = legalMoves(game);
      const least = Math.min(...legal.map((way) => ratings[way].risk));
      const steps = rater.moveSteps({ ...game, direction: legal[0] }, { budget: 0 });
      const { best, safest, safestRisk } = finish(steps);
      expect(safestRisk).to.be.closeTo(least, 1e-12).and.equal(ratings[safest].risk);
      if (safest !== best) saferThanBest++;
    }
    expect(saferThanBest).to.be.above(0);
  });

  it('finds the late move that most raised the risk', () => {
    const rises = lost.turns.map(({ game, direction }, index) => {
      if (index < lost.turns.length - 30) return 0;
      const ratings = rateMoves(game, { budget: 0, fourChance: 0.5 });
      return (
        ratings[direction].risk - Math.min(...legalMoves(game).map((way) => ratings[way].risk))
      );
    });
    expect(Math.max(...rises)).to.be.above(0);
    expect(reviewGame(lost.replay).turningPoint).to.equal(rises.indexOf(Math.max(...rises)));
  });

  it('is the same when its moves are rated from the end, between other searches', () => {
    const replay = readReplay(lost.replay);
    const rater = new Rater();
    const rated = [];
    for (let index = replay.length - 1; index >= 0; index--) {
      if (index % 20 === 0) rater.boardSteps(newGame({ width: 3, height: 4, seed: 1 })).next();
      rated[index] = finish(rater.moveSteps(playedMove(replay, index)));
    }
    const { moves, ...summary } = reviewGame(lost.replay, { budget: REVIEW_BUDGET });
    expect(summarize(rated)).to.eql(summary);
    rated.forEach((each, index) => expect(each).to.include(moves[index]));
  });

  it('gives less accuracy for more random moves, and at least 95 to the hint', () => {
    const accuracies = [0, 10, 30, 60, 100].map((percent) => {
      const games = ['a', 'b', 'c'].map((seed) => play(newGame({ seed }), percent, 200));
      return sum(games.map(({ replay }) => reviewGame(replay, { budget: 20_000 }).accuracy)) / 3;
    });
    expect(accuracies[0]).to.be.at.least(95);
    accuracies.slice(1).forEach((accuracy, step) => expect(accuracy).to.be.below(accuracies[step]));
  });

  it('counts from the load in a game that came from a file', () => {
    const save = { ...square([2, 4, ...Array(14).fill(0)]), score: 900, moves: 77, undo: [] };
    const { turns, replay } = play(gameFromSave(save), 100, 10);
    const directionsOf = (moves) => moves.map(({ direction }) => direction);
    expect(directionsOf(reviewGame(replay).moves)).to.eql(directionsOf(turns));
  });

  it('finds nothing wrong with a game that has no moves', () => {
    expect(reviewGame(encodeReplay(newGame()))).to.eql({
      accuracy: 100,
      moves: [],
      turningPoint: null,
    });
  });

  it('refuses a damaged replay, a budget out of range and a blocked move', () => {
    for (const text of [lost.replay.slice(0, -2), '', undefined]) {
      expect(() => reviewGame(text))
        .to.throw(ArcadeError)
        .with.property('code', 'bad-replay');
    }
    expect(() => reviewGame(encodeReplay(newGame()), { budget: -1 })).to.throw(RangeError);
    const blocked = { width: 2, height: 2, cells: [2, 0, 0, 0], direction: 'up', fourChance: 0 };
    expect(() => finish(new Rater().moveSteps(blocked))).to.throw(RangeError);
  });
});

describe('the summary of a review', () => {
  const calm = { risk: 0, safestRisk: 0, cost: 0 };
  const gameWith = (moves) => Array.from({ length: 40 }, (_, index) => moves[index] ?? calm);

  it('looks for the turning point only among the last 30 moves', () => {
    const moves = { 9: { ...calm, risk: 1 }, 10: { ...calm, risk: 0.3 } };
    expect(summarize(gameWith(moves)).turningPoint).to.equal(10);
  });

  it('takes neither a risk that was forced nor a rounding for a turning point', () => {
    const moves = { 30: { ...calm, risk: 0.1 + 0.2, safestRisk: 0.3 } };
    expect(summarize(gameWith(moves)).turningPoint).to.equal(null);
  });

  it('leaves out the moves that are not yet rated', () => {
    const moves = [undefined, undefined, calm, { risk: 0.5, safestRisk: 0, cost: 0.5 }];
    expect(summarize(moves)).to.eql({ accuracy: 75, turningPoint: 3 });
  });
});
