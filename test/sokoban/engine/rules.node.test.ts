import { expect } from 'chai';
import { stuckBoxes } from '../../../src/sokoban/engine/deadlocks.js';
import { playMoves, startGame } from '../../../src/sokoban/engine/game.js';
import { advance, historyFrom, redo, restart, undo } from '../../../src/sokoban/engine/history.js';
import { play } from '../../../src/sokoban/engine/index.js';
import { pushRoute } from '../../../src/sokoban/engine/push-route.js';
import { walkRoute } from '../../../src/sokoban/engine/walk-route.js';
import { codeOf, corridor, levelOf, randomLevel, seeded } from '../support.js';

describe('the rules of Sokoban', () => {
  const cases = [
    ['#@$.#', 'r', true, 1, 1],
    ['#@.$ #', 'rR', false, 2, 1],
    ['#@#$ .#', 'r', false, 0, 0],
    ['#@$*.#', 'r', false, 0, 0],
    ['#@*#', '', true, 0, 0],
    ['#@ $ .#', 'U 2(r)\nR', true, 3, 2],
  ];
  for (const [row, lurd, solved, moves, pushes] of cases) {
    it(`plays ${JSON.stringify(lurd)} on ${row}`, () => {
      expect(play(levelOf(corridor(row)), lurd)).to.deep.equal({ solved, moves, pushes });
    });
  }

  it('wants each box on its own colour, unless colours are ignored', () => {
    const level = levelOf(`${corridor('#.$@$.#')}\nboxorder: 1 2\ngoalorder: 2 1`);
    expect(play(level, 'LrR').solved).to.equal(false);
    expect(play(level, 'LrR', { ignoreColors: true }).solved).to.equal(true);
  });

  it('refuses what is not moves, and too many', () => {
    const codes = ['rx', '2(r', '999(999(999r))'].map((lurd) =>
      codeOf(() => play(levelOf(corridor('#@$.#')), lurd)),
    );
    expect(codes).to.deep.equal(['bad-replay', 'bad-replay', 'too-large']);
  });

  it('undoes and redoes any run of moves and restarts', () => {
    const below = seeded('history');
    for (let round = 0; round < 30; round++) {
      let history = historyFrom(randomLevel(below));
      const games = [history.game];
      for (let turn = 0; turn < 60; turn++) {
        const next = below(12) ? advance(history, 'lurd'[below(4)]) : restart(history);
        if (next) games.push((history = next).game);
      }
      for (const game of games.slice(0, -1).reverse())
        expect((history = undo(history)).game).to.eql(game);
      expect(undo(history)).to.equal(undefined);
      for (const game of games.slice(1)) expect((history = redo(history)).game).to.eql(game);
    }
  });

  it('marks a box on a dead square, and two that hold each other', () => {
    const game = startGame(levelOf('########|#-$$-..#|#--$--.#|#@$--..#|#$-----#|########'));
    expect(stuckBoxes(game)).to.deep.equal([true, true, false, false, true]);
  });

  it('finds a walk, and a push that must go out and come back', () => {
    const game = startGame(levelOf('#######|###---#|#.@$--#|###---#|#######'));
    expect([walkRoute(game, 15), walkRoute(game, 18)]).to.deep.equal(['l', undefined]);
    const moved = playMoves(game, pushRoute(game, { from: 17, to: 15 }));
    expect([moved.boxes, moved.pushes]).to.deep.equal([[15], 4]);
    expect(pushRoute(game, { from: 17, to: 8 })).to.equal(undefined);
  });
});
