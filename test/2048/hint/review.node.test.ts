import { expect } from 'chai';
import fc from 'fast-check';
import {
  ArcadeError,
  encodeReplay,
  gameFromSave,
  move,
  newGame,
  parseBoard,
  slide,
} from '../../../src/2048/engine/index.js';
import { readReplay } from '../../../src/2048/engine/verify-replay.js';
import { ReviewedGame } from '../../../src/2048/features/review/reviewed-game.js';
import { bestMove, rateMoves, reviewGame } from '../../../src/2048/hint/index.js';
import { playedMove } from '../../../src/2048/hint/played-move.js';
import { Rater } from '../../../src/2048/hint/rater.js';
import { summarize } from '../../../src/2048/hint/summary.js';
import { areSymmetric } from '../../../src/2048/hint/symmetry.js';
import { nextRandom, randomValue, seedRandom } from '../../../src/shared/core/random.js';
import { finish } from '../../../src/shared/core/steps.js';
import { boards, DIRECTIONS, sum } from '../engine/arbitraries.js';

const QUICK = { budget: 2000 };
const isFlag = ({ grade }) => grade === 'mistake' || grade === 'blunder';
const square = (cells) => ({ width: 4, height: 4, cells });
const legalMoves = (board) => DIRECTIONS.filter((direction) => slide(board, direction).moved);

/** Follows the hint, but for `percent` of its moves, which are random. */
function play(game, percent, maxMoves = Infinity) {
  let random = seedRandom(`player ${game.seed}`);
  const roll = (sides) => randomValue((random = nextRandom(random))) % sides;
  const turns = [];
  while (!game.over && turns.length < maxMoves) {
    const legal = legalMoves(game);
    const direction = roll(100) < percent ? legal[roll(legal.length)] : bestMove(game, QUICK);
    turns.push({ game, direction });
    game = move(game, direction);
  }
  return { turns, replay: encodeReplay(game) };
}

/** Each grade is the one that the chances on show give, and no chance is more than its risk allows. */
function expectAgreement(ratings) {
  const rated = DIRECTIONS.map((direction) => ratings[direction]).filter(Boolean);
  const [best, ...others] = rated.filter(({ grade }) => grade === 'best');
  expect(others).to.eql([]);
  for (const rating of rated) {
    const [percent, bestPercent] = [rating, best].map(({ chance }) => Math.round(100 * chance));
    expect(rating.chance)
      .to.equal(percent / 100)
      .and.be.at.most(1 - rating.risk + 1e-9);
    expect(percent).to.be.within(0, bestPercent);
    if (rating === best) continue;
    const lost = bestPercent - percent;
    const isMistake = lost >= 10 || (lost > 0 && 4 * percent <= bestPercent);
    expect(rating.grade).to.equal(lost >= 25 ? 'blunder' : isMistake ? 'mistake' : 'good');
  }
}

describe('rateMoves', () => {
  it('rates the legal moves of any board, with grades that follow from the chances', () => {
    const isSound = (board, budget) => {
      const ratings = rateMoves(board, { budget });
      expect(DIRECTIONS.filter((direction) => ratings[direction])).to.eql(legalMoves(board));
      expectAgreement(ratings);
    };
    fc.assert(fc.property(boards, fc.constantFrom(0, 5000), isSound), { seed: 2048, numRuns: 60 });
  });

  for (const [width, height] of [
    [2, 8],
    [4, 4],
    [5, 5],
    [7, 6],
    [8, 8],
  ]) {
    it(`tells the moves of a crowded ${width}×${height} board apart, the same each time`, () => {
      // Large tiles that cannot merge, but for the last column, whose tiles a slide up pairs off.
      const wall = (x, y) => 2 ** (3 + ((3 * x + 5 * y) % 11));
      const cells = Array.from({ length: width * height }, (_, cell) => {
        const [x, y] = [cell % width, Math.floor(cell / width)];
        return x < width - 1 ? wall(x, y) : y && wall(x - 1, y - 1);
      });
      // Without this tile of its own, a slide to the right would make a pair too.
      cells[width - 2] = 2 ** 14;
      const board = { width, height, cells };
      const ratings = rateMoves(board, QUICK);
      expectAgreement(ratings);
      expect(ratings.right).to.include({ chance: 0, risk: 1 });
      expect(ratings.up.chance).to.be.above(0);
      expect(ratings.right).to.satisfy(isFlag);
      rateMoves(newGame({ width: 3, height: 2, seed: 1 }), QUICK);
      expect(rateMoves(board, QUICK)).to.eql(ratings);
    });
  }

  it('does not fault a move whose risk and chance are those of the best one', () => {
    const ratings = rateMoves(parseBoard('8 4 . 2 / 8 32 16 8 / 4 64 128 256 / 1024 512 4 8'));
    expectAgreement(ratings);
    const grades = DIRECTIONS.map((direction) => ratings[direction].grade);
    expect(grades).to.eql(['blunder', 'blunder', 'good', 'best']);
    expect(ratings.right).to.include({ chance: 0, risk: 1 });
    expect(ratings.down.risk).to.be.below(ratings.left.risk);
  });

  it('calls it a blunder to lose when another move is safe', () => {
    const board = square([4, 8, 16, 32, 8, 16, 32, 64, 0, 64, 128, 256, 32, 64, 512, 1024]);
    const { up, right, down, left } = rateMoves(board);
    expect([right, left.grade]).to.eql([null, 'blunder']);
    expect(left.risk).to.be.above(0.5);
    expect(Math.min(up.risk, down.risk)).to.be.below(0.1);
  });

  it('faults a move that spoils the board before there is much risk', () => {
    const { left, right } = rateMoves(
      parseBoard('4 2 2 . / 8 16 32 16 / 32 64 256 64 / 512 128 4 128'),
    );
    expect([left.grade, right.grade]).to.eql(['best', 'blunder']);
    expect(right.risk).to.be.below(left.chance - right.chance);
  });

  it('faults no move on a roomy board, and calls that of bestMove best', () => {
    const board = parseBoard('. . . . / . . . . / 2 . . . / 4 4 2 .');
    const ratings = rateMoves(board);
    expect(Object.values(ratings).filter((rating) => rating && isFlag(rating))).to.eql([]);
    expect(ratings[bestMove(board)]).to.eql({ grade: 'best', chance: 1, risk: 0 });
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
    const isFair = (side, mirror, pool) => {
      const cells = Array.from({ length: side * side }, (_, cell) => {
        const [x, y] = mirror.source(cell % side, Math.floor(cell / side), side);
        return pool[y * side + x];
      });
      const ratings = rateMoves({ width: side, height: side, cells }, { budget: 3000 });
      const twin = mirror.twins[DIRECTIONS.find((way) => ratings[way]?.grade === 'best')];
      if (!twin) return;
      compared++;
      expect(ratings[twin].grade).to.equal('good');
    };
    const property = fc.property(
      fc.constantFrom(3, 4, 7),
      fc.constantFrom(...mirrors),
      pools,
      isFair,
    );
    fc.assert(property, { seed: 2048, numRuns: 40 });
    expect(compared).to.be.above(20);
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

  let review;
  before(() => (review = reviewGame(lost.replay, QUICK)));

  it('gives each move as played, and rates each mistake as rateMoves does', () => {
    expect(review.moves.map(({ direction }) => direction)).to.eql(
      lost.turns.map(({ direction }) => direction),
    );
    expect(review.moves.filter(isFlag)).to.not.eql([]);
    review.moves.forEach((move, index) => {
      expect(move.chance).to.be.at.most(move.bestChance);
      expect(move.grade === 'best').to.equal(move.direction === move.best);
      if (!isFlag(move)) {
        expect(move.bestChance - move.chance).to.be.below(0.095);
        expect(move.reason).to.equal(null);
        return;
      }
      const ratings = rateMoves(lost.turns[index].game, { ...QUICK, fourChance: 0.5 });
      expect(move).to.include(ratings[move.direction]);
      expect(ratings[move.best]).to.include({ grade: 'best', chance: move.bestChance });
    });
  });

  it('takes its key moments from the flagged moves', () => {
    expect(review.keyMoments.length).to.be.within(1, 5);
    for (const { index, ...moment } of review.keyMoments) {
      expect(moment).to.have.keys('direction', 'best', 'chance', 'bestChance', 'reason');
      expect(review.moves[index]).to.include(moment).and.satisfy(isFlag);
    }
  });

  it('is the same when its moves are rated from the end, between other searches', () => {
    const replay = readReplay(lost.replay);
    const rater = new Rater();
    const moves = [];
    for (let index = replay.length - 1; index >= 0; index--) {
      if (index % 20 === 0) rater.boardSteps(newGame({ width: 3, height: 4, seed: 1 })).next();
      moves[index] = finish(rater.moveSteps(playedMove(replay, index), QUICK));
    }
    expect({ ...summarize(moves, replay.gameAfter(replay.length)), moves }).to.eql(review);
  });

  it('gives random play little accuracy and no flag in its opening, and the hint at least 95', () => {
    const reviewsOf = (percent) =>
      [...'abcd'].map((seed) => reviewGame(play(newGame({ seed }), percent, 200).replay, QUICK));
    const meanOf = (reviews) => sum(reviews.map(({ accuracy }) => accuracy)) / reviews.length;
    const random = reviewsOf(100);
    expect(meanOf(random)).to.be.at.most(35);
    expect(random.flatMap(({ moves }) => moves.slice(0, 30).filter(isFlag))).to.eql([]);
    expect(meanOf(reviewsOf(0))).to.be.at.least(95);
  });

  it('is the same in the widget’s batches, which start at the end', () => {
    const game = new ReviewedGame(readReplay(lost.replay));
    while (game.progress < 1) {
      const end = game.moves.findLastIndex((move) => !move) + 1;
      game.add(review.moves.slice(end - game.nextBatch().length, end));
    }
    expect({ ...game.summary, moves: game.moves }).to.eql(review);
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
      keyMoments: [],
      badLuck: false,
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
