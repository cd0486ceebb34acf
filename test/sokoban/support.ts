import { nextRandom, randomValue, seedRandom } from '../../src/shared/core/random.js';
import { parseLevels } from '../../src/sokoban/engine/index.js';
import { fetchFixture } from '../support/fetch-fixture.js';

/** One row with walls above and below. */
export const corridor = (row) => `${'#'.repeat(row.length)}\n${row}\n${'#'.repeat(row.length)}`;

export const levelOf = (text) => parseLevels(text).levels[0];

export const fixtureText = async (name) => (await fetchFixture(`sokoban/${name}`)).text();

/** Gives a function for whole numbers below its argument. */
export function seeded(seed) {
  let state = seedRandom(seed);
  return (count) => randomValue((state = nextRandom(state))) % count;
}

export function codeOf(action) {
  try {
    action();
  } catch (error) {
    return error.name === 'ArcadeError' ? error.code : error;
  }
}

/** A 7 × 6 room with some walls and up to three boxes, in up to two colours. */
export function randomLevel(below) {
  const cells = Array.from({ length: 20 }, () => (below(7) ? ' ' : '#'));
  const free = [...cells.keys()];
  const boxes = 1 + below(3);
  const middle = [6, 7, 8, 11, 12, 13];
  for (const symbol of `${'$'.repeat(boxes)}${'.'.repeat(boxes)}@`) {
    const choices = free.filter((cell) => symbol !== '$' || middle.includes(cell));
    const cell = choices[below(choices.length)];
    cells[free.splice(free.indexOf(cell), 1)[0]] = symbol;
  }
  const rows = cells
    .join('')
    .match(/.{5}/g)
    .map((row) => `#${row}#`);
  const colors = below(2) ? '\nboxorder: 1\ngoalorder: 1' : '';
  return levelOf(['#######', ...rows, '#######'].join('\n') + colors);
}
