import { expect } from 'chai';
import fc from 'fast-check';
import { rankOf } from '../../../src/2048/engine/board.js';
import { move, newGame, slide } from '../../../src/2048/engine/index.js';
import { GridSearcher } from '../../../src/2048/hint/grid-searcher.js';
import * as hint from '../../../src/2048/hint/index.js';
import { PackedSearcher } from '../../../src/2048/hint/packed-searcher.js';
import { Planner } from '../../../src/2048/hint/planner.js';
import { tuningFor } from '../../../src/2048/hint/tuning.js';
import { WideSearcher } from '../../../src/2048/hint/wide-searcher.js';
import { checkPinnedHints } from '../../support/pinned.js';
import { fixtureText } from '../../support/fixtures.js';
import { boards, check, DIRECTIONS } from '../engine/arbitraries.js';

const { bestMove } = hint;
const square = (cells) => ({ width: 4, height: 4, cells });
const sixteen = (ranks) => fc.array(ranks, { minLength: 16, maxLength: 16 });
const valuesOf = (ranks) => ranks.map((rank) => rank && 2 ** rank);
const TIGHT = square(valuesOf([13, 12, 11, 10, 6, 7, 8, 9, 5, 3, 2, 1, 1, 0, 0, 2]));

describe('bestMove', () => {
  it('gives a legal move, or null when there is none, on any board with any tiles', () => {
    const giants = sixteen(fc.oneof(fc.integer({ min: 0, max: 31 }), fc.constantFrom(15, 16)));
    check(fc.oneof(boards, giants.map(valuesOf).map(square)), (board) => {
      const legal = DIRECTIONS.filter((direction) => slide(board, direction).moved);
      expect(bestMove(board, { budget: 2000 })).to.be.oneOf(legal.length ? legal : [null]);
    });
  });

  it('plays tiles too large for the packing as it plays smaller ones', () => {
    const rest = [9, 8, 4, 5, 6, 7, 3, 2, 0, 1, 1, 0, 0, 2];
    for (const turn of [(cells) => cells, (cells) => cells.toReversed()]) {
      const hintFor = (giants) => bestMove(square(turn(valuesOf([...giants, ...rest]))));
      for (const rank of [15, 16, 30]) {
        expect(hintFor([rank, rank]))
          .to.equal(hintFor([14, 14]))
          .and.be.oneOf(['left', 'right']);
        expect(hintFor([rank + 1, rank])).to.equal(hintFor([14, 13]));
      }
    }
  });

  it('honours fourChance', () => {
    // Left frees a cell beside the 2, and right one beside the 4.
    const board = { width: 3, height: 2, cells: [4, 64, 2, 16, 16, 128] };
    expect([0, 1].map((fourChance) => bestMove(board, { fourChance }))).to.eql(['left', 'right']);
  });

  for (const [Fast, longest] of [
    [PackedSearcher, 4],
    [WideSearcher, 8],
  ]) {
    it(`judges a board alike in ${Fast.name} and the general search`, () => {
      const sides = Array.from({ length: longest - 1 }, (_, index) => index + 2);
      for (const size of sides.flatMap((width) => sides.map((height) => ({ width, height })))) {
        const length = size.width * size.height;
        // With no doubt about any move, both follow the same lines of play.
        const tuning = { ...tuningFor(size), doubt: 2 ** 100, loss: 1e8 };
        const searchers = [new Fast(size, tuning), new GridSearcher(size, tuning)];
        const rank = fc.oneof(fc.nat(3), fc.nat(13));
        const samples = fc.array(rank, { minLength: length, maxLength: length });
        for (const ranks of fc.sample(samples, { seed: 2048, numRuns: 10 })) {
          // Two free cells and a tile, so that no line of play is lost.
          [ranks[0], ranks[1], ranks[2]] = [0, 0, 1];
          for (const reach of [0, 1]) {
            const [fast, general] = searchers.map((searcher) => {
              searcher.begin(Uint8Array.from(ranks), 0.1);
              return searcher.worth(Uint8Array.from(ranks), reach);
            });
            // The tables hold a whole number for each line.
            expect(fast, `${ranks}`).to.be.closeTo(general, size.width + size.height + 1);
          }
        }
      }
    });
  }

  it('gives the pinned hints, ratings and reviews', async () => {
    const pinned = JSON.parse(await fixtureText('pinned-hints.json'));
    checkPinnedHints(pinned, hint, (got, wanted) => expect(got).to.eql(wanted));
  });

  it('has no power so near a half that runtimes could round it differently', () => {
    for (const [width, height] of [
      [3, 3],
      [4, 3],
      [4, 4],
      [5, 5],
    ]) {
      const tuning = tuningFor({ width, height });
      for (const term of ['disorder', 'bulk']) {
        for (let rank = 2; rank <= 31; rank++) {
          const value = tuning[term] * rank ** tuning[`${term}Power`];
          expect(Math.abs((value % 1) - 0.5)).to.be.above(1e-6);
        }
      }
    }
  });

  it('repeats its result and its work, whatever it searched before', () => {
    const planner = new Planner();
    const search = (board) => [planner.bestMove(board), planner.positions];
    const first = search(TIGHT);
    search(square(TIGHT.cells.toReversed()));
    expect(search(TIGHT)).to.deep.equal(first);
  });

  it('keeps near its budget, and spends it where the board is tight', () => {
    const planner = new Planner();
    const spent = (board, budget) => (planner.bestMove(board, { budget }), planner.positions);
    for (const budget of [5000, 50_000, 500_000]) {
      expect(spent(TIGHT, budget)).to.be.within(budget / 4, budget * 1.5);
    }
    expect(spent(newGame({ seed: 1 }), 500_000)).to.be.below(25_000);
  });

  for (const [width, height, tile] of [
    [4, 4, 2048],
    [3, 3, 256],
    [4, 3, 1024],
    [3, 4, 1024],
    [5, 5, 4096],
    [3, 5, 1024],
    [6, 2, 256],
  ]) {
    it(`reaches ${tile} on ${width}×${height} with a small budget`, () => {
      let game = newGame({ width, height, seed: 'strength' });
      while (!game.over && Math.max(...game.cells) < tile) {
        game = move(game, bestMove(game, { budget: 100_000 }));
      }
      expect(Math.max(...game.cells.map(rankOf))).to.equal(rankOf(tile));
    });
  }

  it('keeps a large board open by merging', () => {
    let game = newGame({ width: 8, height: 8, seed: 'open' });
    while (game.moves < 400) {
      game = move(game, bestMove(game));
      expect(game.cells.filter(Boolean).length).to.be.below(28);
    }
  });

  it('refuses what is no board', () => {
    for (const board of [square([2]), square(Array(16).fill(3)), { ...TIGHT, width: 1 }]) {
      expect(() => bestMove(board)).to.throw(RangeError);
    }
    expect(() => bestMove(TIGHT, { budget: Infinity })).to.throw(RangeError);
  });
});
