import { expect } from '@open-wc/testing';
import { deepAll, part } from '../support/dom.js';
import { until } from '../support/mount.js';
import { SCREENS } from '../support/screens.js';

const STEPS = { u: 'up', d: 'down', l: 'left', r: 'right' };

const valueOf = (game, counter) =>
  deepAll(game, `[part~=${counter}] [part~=stat-value]`)[0].textContent.trim();

async function expectCounters(game, values) {
  await game.updateComplete;
  for (const [name, value] of Object.entries(values)) expect(valueOf(game, name)).to.equal(value);
}

/** Solves the last of 155 levels, by pushing its box to and fro. */
async function solveAtLength(game) {
  const level = '32#|#@29-#|#-$26-.-#|32#';
  await game.load(new Blob([`${'5#|#@$.#|5#\n\n'.repeat(154)}${level}`]));
  game.level = 155;
  const toAndFro = `${'r'.repeat(10)}urrd${'l'.repeat(10)}ulld`;
  for (const step of `d${'ud'.repeat(225)}${toAndFro.repeat(27)}${'r'.repeat(27)}`) {
    game.move(STEPS[step]);
  }
  await until(() => part(game, 'result'));
  await expectCounters(game, { level: '155/155', moves: '1,234', best: '1,234/567' });
}

/** Screens with long numbers. Each makes sure that they are on show. */
export const LONG_COUNTERS = {
  'game-2048': {
    async 'large 4×4'(game) {
      await Object.assign(game, { width: 4, height: 4 }).updateComplete;
      await SCREENS.large(game);
      await expectCounters(game, { score: '4,294,967,295', moves: '1,234,567' });
    },
  },
  'game-sokoban': { 'long solution': solveAtLength },
  'game-square': {
    async 'last level'(game) {
      await game.load(new Blob(['@F\n\n'.repeat(155)]));
      game.level = 155;
      await expectCounters(game, { level: '155/155' });
    },
  },
  'game-runner': {
    async 'full marks'(game, screens) {
      await screens.won(game);
      await expectCounters(game, { best: '100%' });
    },
  },
};
