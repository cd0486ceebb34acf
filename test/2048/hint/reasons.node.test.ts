import { expect } from 'chai';
import fc from 'fast-check';
import { parseBoard, slide } from '../../../src/2048/engine/index.js';
import { reasonFor } from '../../../src/2048/hint/reasons.js';
import { DIRECTIONS } from '../engine/arbitraries.js';

const tile = fc.constantFrom(0, 2, 2, 4, 4, 8, 16, 32, 64, 128, 256, 512);
const positions = fc
  .tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 5 }))
  .chain(([width, height]) =>
    fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      cells: fc.array(tile, { minLength: width * height, maxLength: width * height }),
      fourChance: fc.constantFrom(0, 0.1, 1),
    }),
  );

// The facts are worked out here from coordinates and `slide`, with none of the helpers under test.
const legalMoves = (board) => DIRECTIONS.filter((direction) => slide(board, direction).moved);
const tilesOf = ({ width, cells }) =>
  cells.map((value, cell) => ({ value, x: cell % width, y: Math.floor(cell / width) }));
const touch = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
const countOf = ({ cells }, value) => cells.filter((each) => each === value).length;
const canMerge = (board) => DIRECTIONS.some((direction) => slide(board, direction).points > 0);
const highestTwo = ({ cells }) => cells.toSorted((a, b) => b - a).slice(0, 2);

/** Whether the game is over, for each new tile that can come. */
function outcomesOf(board) {
  const values = { 0: [2], 0.1: [2, 4], 1: [4] }[board.fourChance];
  return board.cells.flatMap((taken, cell) =>
    taken
      ? []
      : values.map(
          (value) => !legalMoves({ ...board, cells: board.cells.with(cell, value) }).length,
        ),
  );
}

const isCornered = (board) =>
  tilesOf(board).some(
    ({ value, x, y }) =>
      value === highestTwo(board)[0] && !(x % (board.width - 1)) && !(y % (board.height - 1)),
  );

function areTogether(board, [first, second]) {
  const tiles = tilesOf(board);
  return tiles.some((a) =>
    tiles.some((b) => a.value === first && b.value === second && touch(a, b)),
  );
}

function shutInCount(board) {
  const tiles = tilesOf(board);
  const isWalled = (small) =>
    tiles.every((other) => !touch(small, other) || other.value >= 8 * small.value);
  return tiles.filter((each) => [2, 4, 8].includes(each.value) && isWalled(each)).length;
}

const merges = ({ paths }, value) => paths.some((path) => path.merged && path.value === value);

const FACTS = {
  'certain-loss': ({ played, best }) =>
    outcomesOf(played).every(Boolean) && !outcomesOf(best).every(Boolean),
  'risked-loss': ({ played, best }) =>
    new Set(outcomesOf(played)).size === 2 && !outcomesOf(best).some(Boolean),
  'left-corner': ({ before, played, best }) =>
    isCornered(before) && !isCornered(played) && isCornered(best),
  'missed-merge': ({ played, best }) =>
    [16, 32, 64, 128, 256, 512].some(
      (value) =>
        merges(best, value) &&
        ![played, ...DIRECTIONS.map((direction) => slide(played, direction))].some((each) =>
          merges(each, value),
        ),
    ),
  'shut-in': ({ before, played, best }) =>
    [before, best].every((board) => shutInCount(board) < shutInCount(played)),
  'nothing-to-merge': ({ played, best }) => !canMerge(played) && canMerge(best),
  'split-highest': ({ before, played, best }) => {
    const pair = highestTwo(before);
    const remains = pair.every(
      (value) => countOf(played, value) >= countOf({ cells: pair }, value),
    );
    return (
      remains && areTogether(before, pair) && areTogether(best, pair) && !areTogether(played, pair)
    );
  },
  'less-room': ({ played, best }) => countOf(best, 0) >= countOf(played, 0) + 2,
};

/** Each ordered pair of legal moves from a board, with the reason given against the first. */
function casesOf(before) {
  const after = (direction) => ({ ...before, ...slide(before, direction) });
  const legal = legalMoves(before);
  return legal.flatMap((direction) =>
    legal
      .filter((best) => best !== direction)
      .map((best) => ({
        before,
        played: after(direction),
        best: after(best),
        reason: reasonFor({ ...before, direction }, best, 0),
      })),
  );
}

describe('the reason for a mistake', () => {
  let cases;
  before(() => (cases = fc.sample(positions, { seed: 2048, numRuns: 2000 }).flatMap(casesOf)));

  for (const [reason, isTrue] of Object.entries(FACTS)) {
    it(`is ${reason} only when that is true of the two boards`, () => {
      const given = cases.filter((each) => each.reason === reason);
      expect(given.length).to.be.above(20);
      expect(given.find((each) => !isTrue(each))).to.equal(undefined);
    });
  }

  it('is one of those, or none', () => {
    expect(new Set(cases.map(({ reason }) => reason))).to.have.keys(null, ...Object.keys(FACTS));
  });

  it('does not blame the corner for a game that is about to end', () => {
    const board = parseBoard('2 8 4 2 / 2 32 16 8 / 16 64 128 64 / 512 4 2 4');
    const move = { ...board, direction: 'up', fourChance: 0.1 };
    expect([0, 1].map((risk) => reasonFor(move, 'down', risk))).to.eql(['left-corner', null]);
  });
});
