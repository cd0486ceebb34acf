import { expect } from 'chai';
import fc from 'fast-check';
import { DIRECTIONS } from '../../../src/shared/core/direction.js';
import { looseTiles } from '../../../src/square/engine/crumble.js';
import { replay } from '../../../src/square/engine/game.js';
import { findWin, move, newGame, parseLevels, toText } from '../../../src/square/engine/index.js';
import { findRoute } from '../../../src/square/engine/route.js';
import { distance, isEdge, neighbours, referenceLooseTiles, routeLength } from '../reference.js';

const start = (text, seed = 1) => newGame(parseLevels(text).levels[0], { seed });

/** A game in which the enemies' first steps are the given ones. */
const planned = (text, ...steps) => ({
  ...start(text),
  plans: steps.map((step) => DIRECTIONS.indexOf(step)),
});

describe('a turn of Square', () => {
  it('refuses the void and a shut door, at no cost', () => {
    const game = start('@DF\nB');
    for (const step of ['up', 'left', 'right']) expect(move(game, step)).to.equal(game);
    expect(() => move(game, 'north')).to.throw(TypeError);
  });

  it('opens every door from a button, and ends on the finish', () => {
    const opened = move(start('@BDDF'), 'right');
    expect(toText(opened)).to.equal(' @..F');
    const won = ['right', 'right', 'right'].reduce(move, opened);
    expect(won).to.include({ status: 'won', turns: 4 });
    expect(move(won, 'left')).to.equal(won);
  });

  it('catches a player who steps on an enemy, or whom one reaches', () => {
    expect(move(planned('@e.F', 'right'), 'right').status).to.equal('over');
    expect(move(planned('@.eF', 'left'), 'right').status).to.equal('over');
    expect(move(planned('@.e.F', 'right'), 'right').status).to.equal('playing');
  });

  it('holds an enemy at the void, a shut door, the finish and another enemy', () => {
    const game = planned('@.BeDeeeF', 'right', 'right', 'up', 'right');
    expect(move(game, 'right').enemies).to.deep.equal(game.enemies);
  });

  it('plays the largest board, and its longest corridor, without recursion', () => {
    const rows = Array.from({ length: 511 }, (_, row) =>
      row % 2 ? '.'.padStart(row % 4 === 1 ? 512 : 1) : '.'.repeat(512),
    );
    const game = start(rows.join('\n').replace(/^./, '@').replace(/.$/, 'F'));
    expect(move(game, 'right').fell).to.equal(game.player);
  });

  it('finds no win where there is none', () => {
    expect(findWin(start('@eeeeF'))).to.equal(null);
  });
});

const boards = fc
  .record({
    width: fc.integer({ min: 3, max: 10 }),
    cells: fc.array(fc.constantFrom(...'.'.repeat(24), ...'      eBDDDD'), {
      minLength: 20,
      maxLength: 90,
      size: 'max',
    }),
    player: fc.nat(19),
    finish: fc.nat(19),
  })
  .map(({ width, cells, player, finish }) => {
    const text = cells.with(player, '@').with(cells.length - 1 - finish, 'F');
    return parseLevels(text.join('').replace(new RegExp(`.{${width}}`, 'g'), '$&\n')).levels[0];
  })
  .filter(Boolean);

const walks = fc.array(fc.nat(3), { minLength: 60, maxLength: 60 });

function expectShortestLegalRoute(game, route) {
  expect([route.length, route.at(-1)]).to.deep.equal([routeLength(game), game.finish]);
  let [at, open] = [game.player, game.doorsOpen];
  for (const cell of route) {
    open ||= game.tiles[cell] === 3;
    const passable = game.tiles[cell] > 0 && (open || game.tiles[cell] !== 4);
    expect(passable && neighbours(game, at).includes(cell)).to.equal(true);
    at = cell;
  }
}

function expectRightFall(before, game) {
  const standing = { ...game, tiles: game.fell ? game.tiles.with(game.fell, 1) : game.tiles };
  const route = findRoute(standing);
  expectShortestLegalRoute(standing, route);
  const expected = referenceLooseTiles(standing, route);
  expect(looseTiles(standing)).to.deep.equal(expected);
  const gone = [...game.tiles.keys()].filter((cell) => before.tiles[cell] && !game.tiles[cell]);
  expect(gone).to.have.length(expected.length ? 1 : 0);
  for (const cell of gone) expect(expected.includes(cell) && isEdge(before, cell)).to.equal(true);
  expect(routeLength(game)).to.be.below(Infinity);
  const cutOff = (tile, cell) => tile && distance(game, cell, game.finish) === Infinity;
  expect(game.tiles.some(cutOff)).to.equal(false);
}

describe('Square over thousands of random turns', () => {
  it('drops what the direct method allows, keeps the finish in reach, and replays exactly', () => {
    const seen = { turns: 0, behindDoors: 0 };
    const property = fc.property(boards, fc.nat(), walks, (level, seed, walk) => {
      let game = newGame(level, { seed });
      const history = [];
      for (const direction of walk) {
        const [before, text] = [game, toText(game)];
        game = move(before, DIRECTIONS[direction]);
        if (game === before) continue;
        history.push([direction, game.fell]);
        expect(toText(before)).to.equal(text);
        if (game.status !== 'playing') break;
        expectRightFall(before, game);
        seen.turns++;
        if (distance(game, game.player, game.finish, game) === Infinity) seen.behindDoors++;
      }
      expect(replay(level, game.seed, history)).to.deep.equal(game);
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
    expect(seen.turns).to.be.above(5000);
    expect(seen.behindDoors).to.be.above(300);
  });
});
