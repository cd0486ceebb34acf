import { expect } from 'chai';
import fc from 'fast-check';
import * as engine from '../../../src/2048/engine/index.js';
import { readReplay } from '../../../src/2048/engine/verify-replay.js';
import { fixtureText } from '../../support/fixtures.js';
import { checkPinned } from '../../support/pinned.js';
import { check, DIRECTIONS, games, playAll } from './arbitraries.js';

const { encodeReplay, gameFromSave, move, newGame, redo, saveFromGame, undo, verifyReplay } =
  engine;
const FIELDS = 'seed width height fourChance score moves cells over undos assisted fromSave';
const resultOf = (game) => Object.fromEntries(FIELDS.split(' ').map((name) => [name, game[name]]));
const circle = (count) => Array.from({ length: count }, (_, turn) => DIRECTIONS[turn % 4]);
const longGame = playAll(newGame({ width: 8, height: 8, seed: 'long' }), circle(3000));

function codeOf(text) {
  try {
    verifyReplay(text);
  } catch (error) {
    return error.code ?? error;
  }
}

describe('a replay', () => {
  it('gives the pinned games and replays', async () => {
    const pinned = JSON.parse(await fixtureText('pinned-v1.json'));
    checkPinned(pinned, engine, (got, wanted) => expect(got).to.eql(wanted));
  });

  it('is URL-safe and rebuilds the game, through any moves, undos, redos and loads', () => {
    const reload = (game) => gameFromSave(saveFromGame(game), game);
    const moves = DIRECTIONS.map((direction) => (game) => move(game, direction));
    const actions = fc.constantFrom(...moves, ...moves, undo, undo, undo, undo, redo, redo, reload);
    check(games, fc.array(actions, { maxLength: 40, size: 'max' }), (start, steps) => {
      const game = steps.reduce((now, step) => step(now), start);
      expect(encodeReplay(game)).to.match(/^[\w-]+$/);
      expect(verifyReplay(encodeReplay(game))).to.deep.equal(resultOf(game));
    });
  });

  it('takes under half a character a move', () => {
    expect(encodeReplay(longGame).length / longGame.moves).to.be.below(0.35);
  });

  it('names the date of a daily game', () => {
    expect(verifyReplay(encodeReplay(newGame({ seed: 'daily' }))).seed).to.match(/^\d{4}-/);
  });

  it('is read with white space or a byte-order mark around it', () => {
    expect(verifyReplay(`\ufeff ${encodeReplay(longGame)}\r\n`).score).to.equal(longGame.score);
  });

  it('is refused when cut anywhere, or lengthened', () => {
    const text = encodeReplay(playAll(newGame({ seed: 'cut' }), circle(50)));
    const cuts = [...text].map((_, length) => text.slice(0, length));
    expect(new Set([...cuts, `${text}A`].map(codeOf))).to.have.keys('bad-replay');
  });

  it('is refused for an impossible move, field or version', () => {
    // One tile in the top left corner can go right (Q) but not up (A).
    expect(codeOf('1-2-2-0-s-1-0-0-0x0x0x1x0x0x0-Q')).to.equal(undefined);
    const bad = [
      '1-2-2-0-s-1-0-0-0x0x0x1x0x0x0-A',
      '2-2-2-0-s-1-0-0-0x0x0x1x0x0x0-Q',
      '1-2-2-0-s-1-0-0-0x0x0x32x0x0x0-Q',
      '1-9-2-0-s-0-0-0--',
      '1-2-2-2-s-0-0-0--',
      '1-2-2-0-daily-0-0-0--',
      '1-2-2-0-s-0-1e9-0--',
      null,
    ];
    for (const text of bad) expect(codeOf(text), text).to.equal('bad-replay');
    expect(codeOf('A'.repeat(400_001))).to.equal('too-large');
  });

  it('gives a game or bad-replay whichever character is changed', () => {
    check(games, fc.nat(), fc.constantFrom(...'019Az_-x. '), (game, at, letter) => {
      const text = [...encodeReplay(game)];
      expect(codeOf(text.with(at % text.length, letter).join(''))).to.be.oneOf([
        undefined,
        'bad-replay',
      ]);
    });
  });

  it('seeks to any move, forwards and back', () => {
    const replay = readReplay(encodeReplay(longGame));
    const start = newGame({ width: 8, height: 8, seed: 'long' });
    for (const step of [0, 700, 255, 256, 257, 1]) {
      let game = start;
      for (let turn = 0; game.moves < step; turn++) game = move(game, DIRECTIONS[turn % 4]);
      expect(replay.gameAfter(step).cells).to.deep.equal(game.cells);
    }
  });
});
