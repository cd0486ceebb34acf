import { expect } from 'chai';
import { move, newGame, redo, slide, undo } from '../../../src/2048/engine/index.js';
import { check, directions, DIRECTIONS, games, playAll, sum } from './arbitraries.js';

const visible = ({ cells, score, moves, over }) => ({ cells, score, moves, over });
const circle = (count) => Array.from({ length: count }, (_, turn) => DIRECTIONS[turn % 4]);

describe('a game', () => {
  it('starts with two tiles on every size', () => {
    for (let width = 2; width <= 8; width++) {
      for (let height = 2; height <= 8; height++) {
        const game = newGame({ width, height });
        expect(game.cells).to.have.length(width * height);
        expect(game.cells.filter(Boolean)).to.have.length(2);
        expect(game).to.include({ score: 0, moves: 0, over: false });
      }
    }
  });

  it('refuses sizes and chances out of range', () => {
    const bad = [{ width: 1 }, { height: 9 }, { width: 2.5 }, { width: 1e10 }, { fourChance: NaN }];
    for (const options of bad) expect(() => newGame(options)).to.throw(RangeError);
  });

  it('treats seed 42 as "42", `daily` as the date, and no seed as a fresh one', () => {
    expect(newGame({ seed: 42 })).to.deep.equal(newGame({ seed: '42' }));
    expect(newGame({ seed: 0 }).seed).to.equal('0');
    expect(newGame({ seed: 'daily' }).seed).to.match(/^\d{4}-\d\d-\d\d$/);
    expect(newGame().seed).not.to.equal(newGame().seed);
  });

  it('spawns evenly over the free cells, with fours at the given chance', () => {
    const deals = Array.from({ length: 8000 }, (_, seed) => newGame({ seed, fourChance: 0.25 }));
    const share = (test) => sum(deals.map(test)) / (2 * deals.length);
    expect(share(({ cells }) => cells.filter((value) => value === 4).length)).closeTo(0.25, 0.015);
    for (let cell = 0; cell < 16; cell++) {
      expect(share(({ cells }) => Math.sign(cells[cell]))).closeTo(1 / 16, 0.008);
    }
  });

  it('adds one tile for a move that changes the board, and is the same object otherwise', () => {
    check(games, directions, (game, direction) => {
      const frozen = JSON.stringify(game);
      const [slid, next] = [slide(game, direction), move(game, direction)];
      expect(JSON.stringify(game)).to.equal(frozen);
      if (!slid.moved) return void expect(next).to.equal(game);
      const [spawned] = next.report.spawned;
      expect(next.cells.with(spawned, 0)).to.deep.equal(slid.cells);
      expect(next.cells[spawned]).to.be.oneOf([2, 4]);
      expect(next).to.include({ score: game.score + slid.points, moves: game.moves + 1 });
    });
  });

  it('gives the same game for undo and then the same move, or redo', () => {
    check(games, directions, (game, direction) => {
      const next = move(game, direction);
      if (next === game) return;
      const back = undo(next);
      expect(visible(back)).to.deep.equal(visible(game));
      expect(move(back, direction)).to.deep.equal({ ...next, undos: 1 });
      expect(redo(back)).to.deep.equal({ ...next, undos: 1, report: undefined });
    });
  });

  it('undoes five moves at most, and never past the start', () => {
    const fresh = newGame({ seed: 'undo' });
    expect(undo(fresh)).to.equal(fresh);
    const played = playAll(fresh, circle(30));
    const back = Array.from({ length: 9 }).reduce(undo, played);
    expect(back).to.include({ moves: played.moves - 5, undos: 5 });
  });

  it('drops what redo had once a move is made', () => {
    const game = playAll(undo(playAll(newGame({ seed: 'redo' }), circle(8))), circle(2));
    expect(redo(game)).to.equal(game);
  });
});
