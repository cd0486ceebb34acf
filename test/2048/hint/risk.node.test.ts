import { expect } from 'chai';
import fc from 'fast-check';
import { canMove, slide } from '../../../src/2048/engine/board.js';
import { rateMoves } from '../../../src/2048/hint/index.js';
import { RiskSearch } from '../../../src/2048/hint/risk.js';
import { plainRisk } from '../../support/plain-risk.js';
import { DIRECTIONS } from '../engine/arbitraries.js';

const GIANT = 2 ** 31;

/** Seeded boards with a few cells free or small, among tiles that `filler` gives. */
function crowdedBoards(width, height, filler, count) {
  const length = width * height;
  const gaps = fc.array(fc.tuple(fc.nat(length - 1), fc.constantFrom(0, 0, 2, 4, 8)), {
    minLength: 2,
    maxLength: 4,
  });
  const ranks = fc.array(fc.nat(9), { minLength: length, maxLength: length });
  return fc
    .sample(fc.noBias(fc.tuple(ranks, gaps)), { seed: 2048, numRuns: count })
    .map(([rolls, holes]) => {
      const cells = rolls.map((roll, cell) =>
        filler(roll, (cell + Math.floor(cell / width) * (width + 1)) % 2),
      );
      for (const [cell, value] of holes) cells[cell] = value;
      return { width, height, cells };
    });
}

/** Compares every move, and returns how many risks lay strictly between 0 and 1. */
function compareWithPlain(boards, fourChance) {
  let uncertain = 0;
  for (const board of boards) {
    const ratings = rateMoves(board, { budget: 0, fourChance });
    for (const direction of DIRECTIONS) {
      const plain = plainRisk({ slide, canMove }, board, direction, fourChance);
      if (plain === null) expect(ratings[direction]).to.equal(null);
      else
        expect(ratings[direction].risk, `${board.cells} ${direction}`).to.be.closeTo(plain, 1e-12);
      if (plain > 0 && plain < 1) uncertain++;
    }
  }
  return uncertain;
}

describe('the risk of a move', () => {
  // Odd and even ranks alternate, so that few neighbours merge at once.
  const mixed = (roll, odd) => 2 ** (1 + 2 * roll + odd);
  const giants = (roll) => (roll > 1 ? GIANT : GIANT / 2);

  for (const [width, height, count] of [
    [2, 2, 60],
    [3, 2, 40],
    [3, 3, 20],
    [3, 4, 12],
    [4, 4, 12],
    [8, 2, 8],
    [5, 5, 6],
  ]) {
    it(`equals plain recursion on ${width}×${height}`, () => {
      expect(compareWithPlain(crowdedBoards(width, height, mixed, count), 0.1)).to.be.above(2);
    });
  }

  for (const fourChance of [0, 0.5, 1]) {
    it(`equals plain recursion with a fourChance of ${fourChance}`, () => {
      expect(compareWithPlain(crowdedBoards(4, 3, mixed, 40), fourChance)).to.be.above(2);
    });
  }

  it('equals plain recursion among tiles too large to merge', () => {
    expect(compareWithPlain(crowdedBoards(4, 4, giants, 30), 0.1)).to.be.above(2);
    expect(
      compareWithPlain(
        crowdedBoards(8, 8, () => GIANT, 30),
        0.1,
      ),
    ).to.be.above(2);
  });

  it('is above 0 with six free cells, and 0 with seven', () => {
    const riskWith = (free) => {
      const cells = Array.from({ length: 25 }, (_, cell) => (free.includes(cell) ? 0 : GIANT));
      return rateMoves({ width: 5, height: 5, cells }, { budget: 0 }).up.risk;
    };
    expect(riskWith([0, 8, 13, 20, 22, 23])).to.be.above(0);
    expect(riskWith([0, 8, 13, 20, 22, 23, 24])).to.equal(0);
  });

  it('takes bounded work, in short steps, on the slowest board known', () => {
    const free = [18, 22, 28, 30, 46, 57];
    const cells = Array.from({ length: 64 }, (_, cell) => (free.includes(cell) ? 0 : GIANT));
    const search = new RiskSearch({ width: 8, height: 8, cells }, 0.1);
    const stepCount = [...search.steps('up')].length;
    expect(search.slides).to.be.within(10_000, 1_000_000);
    expect(search.slides / stepCount).to.be.below(1000);
  });
});
