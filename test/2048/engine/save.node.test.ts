import { expect } from 'chai';
import fc from 'fast-check';
import {
  ArcadeError,
  decodeSave,
  encodeSave,
  gameFromSave,
  saveFromGame,
  undo,
} from '../../../src/2048/engine/index.js';
import { bytesOf, EXPECTED_SAVES, saveFile } from '../../support/fixtures.js';
import { check, DIRECTIONS, games, playAll } from './arbitraries.js';

const fileOf = (...fields) => new Uint8Array(Uint32Array.from(fields).buffer);
const layouts = fc.constantFrom('standard', 'desktop');

function codeOf(bytes, options?) {
  try {
    decodeSave(bytes, options);
  } catch (error) {
    expect(error).to.be.instanceOf(ArcadeError);
    return error.code;
  }
}

describe('the .2048 format', () => {
  it('has 25 reference files', () => expect(Object.keys(EXPECTED_SAVES)).to.have.length(25));

  for (const [name, { error, over, ...content }] of Object.entries(EXPECTED_SAVES)) {
    it(`reads ${name}`, async () => {
      const bytes = await bytesOf(await saveFile(name));
      if (error) return void expect(codeOf(bytes)).to.equal(error);
      const save = decodeSave(bytes);
      expect(save).to.deep.equal(content);
      expect(gameFromSave(save).over).to.equal(over);
      if (!name.includes('overlong')) expect(encodeSave(save)).to.deep.equal(bytes);
    });
  }

  it('recovers the board from a damaged history, and from nothing else', () => {
    const damaged = [
      fileOf(2, 2, 7, 40, 2, 4, 0, 0),
      fileOf(2, 2, 7, 40, 2, 4, 0, 0, 1, 3, 0, 0, 0),
      Uint8Array.of(...fileOf(2, 2, 7, 40, 2, 4, 0, 0, 0), 0),
    ];
    for (const bytes of damaged) {
      expect(codeOf(bytes)).to.equal('bad-history');
      const board = { cells: [2, 4, 0, 0], score: 40, undo: [] };
      expect(decodeSave(bytes, { recover: true })).to.deep.include(board);
    }
    expect(codeOf(fileOf(2, 2, 0, 0, 0, 0, 0, 0, 0), { recover: true })).to.equal('bad-tile');
  });

  it('refuses more than 1 MiB', () => {
    expect(codeOf(new Uint8Array(2 ** 20))).to.equal('bad-size');
    expect(codeOf(new Uint8Array(2 ** 20 + 1))).to.equal('too-large');
  });

  it('reads a view at an odd offset', () => {
    const padded = Uint8Array.of(9, ...fileOf(2, 2, 0, 0, 2, 0, 0, 0, 0), 9);
    expect(decodeSave(padded.subarray(1, -1)).cells).to.deep.equal([2, 0, 0, 0]);
  });

  it('writes a score above 2³² − 1 as 2³² − 1', () => {
    const save = decodeSave(fileOf(2, 2, 0, 0, 2 ** 31, 0, 0, 0, 0));
    expect(decodeSave(encodeSave({ ...save, score: 2 ** 33 }))).to.deep.equal({
      ...save,
      score: 2 ** 32 - 1,
    });
  });

  it('gives every undo board of a saved game its true score and move count', () => {
    check(games, layouts, (game, layout) => {
      let [real, loaded] = [game, gameFromSave(decodeSave(encodeSave(saveFromGame(game, layout))))];
      for (let depth = 0; depth <= 5; depth++, real = undo(real), loaded = undo(loaded)) {
        expect(loaded).to.deep.include({ cells: real.cells, score: real.score, moves: real.moves });
      }
    });
  });

  it('leaves the score alone across boards that no move joins, and goes no lower than 0', () => {
    const undone = (...fields) => undo(gameFromSave(decodeSave(fileOf(2, 2, ...fields))));
    expect(undone(5, 90, 64, 0, 0, 0, 1, 2, 0, 0, 0)).to.include({ score: 90, moves: 4 });
    expect(undone(0, 1, 8, 2, 0, 0, 1, 4, 4, 0, 0)).to.include({ score: 0, moves: 0 });
  });

  it('deals the same tiles each time a file is loaded', async () => {
    const bytes = await bytesOf(await saveFile('desktop-4x4-midgame'));
    const play = () => playAll(gameFromSave(decodeSave(bytes)), DIRECTIONS);
    expect(play().moves).to.be.above(120);
    expect(play()).to.deep.equal(play());
  });

  it('gives a playable game or a coded error for any bytes', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 2, 5, 128, 255)), {
      maxLength: 3,
    });
    const mutated = fc
      .tuple(games, layouts, edits, fc.nat(40))
      .map(([game, layout, changes, cut]) => {
        const bytes = encodeSave(saveFromGame(game, layout));
        for (const [at, value] of changes) bytes[at % bytes.length] = value;
        return cut % 2 ? bytes.slice(0, -cut) : bytes;
      });
    const outcomes = new Set();
    check(fc.oneof(fc.uint8Array({ size: 'medium' }), mutated, mutated), (bytes) => {
      const code = codeOf(bytes);
      outcomes.add(code ?? 'game');
      if (code) return;
      const game = playAll(undo(gameFromSave(decodeSave(bytes))), DIRECTIONS);
      expect(game.cells).to.have.length(game.width * game.height);
      expect(game.cells.every((value) => !value || Math.log2(value) % 1 === 0)).to.equal(true);
    });
    expect(outcomes).to.have.keys('game', 'truncated', 'bad-size', 'bad-tile', 'bad-history');
  });
});
