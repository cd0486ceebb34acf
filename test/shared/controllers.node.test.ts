// A controller needs no element and no storage: these play each game to its end with neither.
import { expect } from 'chai';
import { GameController as Controller2048 } from '../../src/2048/game-controller.js';
import { findRun } from '../../src/runner/engine/find-run.js';
import { GameController as RunnerController } from '../../src/runner/game-controller.js';
import { runCommand } from '../../src/shared/controller/commands.js';
import { DIRECTIONS } from '../../src/shared/core/direction.js';
import { GameController as SokobanController } from '../../src/sokoban/game-controller.js';
import { readLevelSet } from '../../src/sokoban/level-set.js';
import { findWin } from '../../src/square/engine/find-win.js';
import { GameController as SquareController } from '../../src/square/game-controller.js';

const NO_HISTORY = { gamesOn: () => [], lastGame: () => undefined, lastLevelIn: () => 0 };

function results() {
  const byId = new Map();
  return { get: (id) => byId.get(id), add: (id, result) => byId.set(id, result) };
}

function begin(controller, options, file) {
  const reasons = [];
  controller.observe({ changed: ({ reason }) => reasons.push(reason) });
  controller.options = options;
  controller.begin({ changed: () => false, isNewOrigin: true }, 'restore', file);
  return { reasons, send: (command) => runCommand(controller.commands, command) };
}

describe('a controller on its own', () => {
  it('plays 2048 until it is stuck, and brings that game back after a restart', () => {
    const controller = new Controller2048({ bests: results(), days: results(), games: () => [] });
    const rules = {
      seed: 'alone',
      fourChance: 0.1,
      undoLimit: 5,
      target: null,
      source: '',
      timeZone: 'UTC',
    };
    const { reasons, send } = begin(controller, { ...rules, pageSize: { width: 4, height: 4 } });
    while (DIRECTIONS.some((direction) => send({ type: 'move', direction })));
    const end = controller.state;
    expect(end).to.include({ status: 'over', best: end.score, moves: reasons.length - 1 });
    expect(end.score).to.be.above(200);

    for (const type of ['restart', 'restart']) send({ type });
    expect(controller.state).to.include({ moves: 0, canUndo: true });
    send({ type: 'undo' });
    expect(controller.state).to.deep.equal(end);
  });

  it('solves both levels of a Sokoban collection', () => {
    const controller = new SokobanController(results(), NO_HISTORY);
    const set = readLevelSet('#####\n#@$.#\n#####\n\n######\n#.$ @#\n######');
    const { reasons, send } = begin(controller, { pageLevel: { asked: 0 } }, set);
    send({ type: 'move', direction: 'right' });
    expect(controller.state).to.include({ status: 'won', level: 1, lurd: 'R' });
    send({ type: 'choose-level', index: 1 });
    send({ type: 'walk', moves: 'll' });
    expect(controller.state).to.deep.include({ status: 'won', best: { moves: 2, pushes: 1 } });
    expect(reasons).to.deep.equal(['restore', 'move', 'reset', 'move']);
  });

  it('wins the level of Square that the page asks for', () => {
    const controller = new SquareController({ bests: results(), days: results() }, NO_HISTORY);
    const { send } = begin(controller, { pageLevel: { asked: 3 }, timeZone: 'UTC' });
    const win = findWin(controller.game);
    for (const direction of win) send({ type: 'move', direction });
    expect(controller.state).to.include({ status: 'won', level: 3, best: win.length });
  });

  it('crashes the runner, and then shows a run to the finish', () => {
    const controller = new RunnerController(results(), () => undefined);
    const { reasons, send } = begin(controller, { pageMap: {} });
    function runOut() {
      let furthest = 0;
      for (let now = performance.now(); send({ type: 'advance', now }); now += 10) {
        furthest = Math.max(furthest, controller.state.progress);
      }
      return furthest;
    }
    send({ type: 'start' });
    const crashedAt = runOut();
    expect(controller.state).to.include({ status: 'over', attempts: 1, best: crashedAt });
    send({ type: 'demonstrate', jumps: findRun(controller.course.map) });
    expect(runOut()).to.be.above(0.99);
    expect(reasons).to.deep.equal(['restore', 'start', 'over', 'show', 'show']);
  });
});
