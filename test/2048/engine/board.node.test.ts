import { expect } from 'chai';
import fc from 'fast-check';
import { canMove } from '../../../src/2048/engine/board.js';
import { slide } from '../../../src/2048/engine/index.js';
import { fixtureText } from '../../support/fixtures.js';
import { boards, check, directions, DIRECTIONS, sum } from './arbitraries.js';

const remap = ({ cells }, width, height, source) => ({
  width,
  height,
  cells: cells.map((_, index) => cells[source(index % width, Math.floor(index / width))]),
});
const mirror = (board) =>
  remap(board, board.width, board.height, (x, y) => y * board.width + board.width - 1 - x);
const transpose = (board) => remap(board, board.height, board.width, (x, y) => x * board.width + y);
const slid = (board, direction) => ({ ...board, cells: slide(board, direction).cells });

describe('slide', () => {
  it('gives the result of all 382 reference moves', async () => {
    const lines = (await fixtureText('moves.jsonl')).trim().split('\n');
    expect(lines).to.have.length(382);
    for (const line of lines) {
      const { width, height, direction, before, after, points, moved } = JSON.parse(line);
      const result = slide({ width, height, cells: before }, direction);
      expect(result, line).to.deep.include({ cells: after, points, moved });
    }
  });

  it('keeps the sum of the tiles', () => {
    check(boards, directions, (board, direction) => {
      expect(sum(slide(board, direction).cells)).to.equal(sum(board.cells));
    });
  });

  it('plays the four directions as mirror images', () => {
    check(boards, (board) => {
      expect(slid(board, 'right')).to.deep.equal(mirror(slid(mirror(board), 'left')));
      expect(slid(board, 'up')).to.deep.equal(transpose(slid(transpose(board), 'left')));
      expect(slid(board, 'down')).to.deep.equal(transpose(slid(transpose(board), 'right')));
    });
  });

  it('reports a path for every tile, and the paths rebuild the result', () => {
    check(boards, directions, (board, direction) => {
      const { cells, paths, points } = slide(board, direction);
      const [before, after] = [cells.map(() => 0), cells.map(() => 0)];
      for (const { from, to, value } of paths) {
        before[from] += value;
        after[to] += value;
      }
      expect([before, after]).to.deep.equal([board.cells, cells]);
      expect(sum(paths.filter((path) => path.merged).map((path) => path.value))).to.equal(points);
    });
  });

  it('agrees with canMove on whether any move exists', () => {
    check(
      fc.oneof(
        boards,
        boards.map((board) => ({
          ...board,
          cells: board.cells.map((value, index) => value || 2 ** (5 + (index % 9))),
        })),
      ),
      (board) => {
        expect(canMove(board)).to.equal(DIRECTIONS.some((each) => slide(board, each).moved));
      },
    );
  });

  it('merges up to 2³¹ and no further', () => {
    const board = { width: 2, height: 2, cells: [2 ** 31, 2 ** 31, 2 ** 30, 2 ** 30] };
    expect(slide(board, 'left').cells).to.deep.equal([2 ** 31, 2 ** 31, 2 ** 31, 0]);
  });

  it('refuses an unknown direction', () => {
    expect(() => slide({ width: 2, height: 2, cells: [2, 0, 0, 0] }, 'north')).to.throw(TypeError);
  });
});
