// Size and speed beside the other 2048 widgets on npm, in one Chromium, in turns.
// Usage: npm run bench [-- ROUNDS]
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../scripts/lib/launch-chromium.mjs';
import { serve } from '../scripts/lib/static-server.mjs';
import { CLASSIC, OURS, WEB_COMPONENT } from './lib/contenders.mjs';
import { machine, meanOf, medianOf, sumOf, verdict } from './lib/report.mjs';
import { timeKeys } from './lib/time-keys.mjs';

const ROUNDS = Number(process.argv[2] ?? 5);
const LOADS_A_ROUND = 6;
const MOVES = 300;
/** Played in a circle, a 4×4 game lasts longer than this, and nearly every key moves. */
const MOVES_A_GAME = 75;
const KEYS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

const server = await serve({ folders: { '/': '.' } });
const browser = await launchChromium();

/** Opens the widget in a fresh profile, so with nothing cached or stored. */
async function withPage(contender, motion, use) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 1000, height: 900 });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: motion }]);
  // The timer runs just after the first frame that has a tile.
  await page.evaluateOnNewDocument(`window.firstTiles = new Promise((resolve) => {
    const look = () => (${contender.tiles})()
      ? setTimeout(() => resolve(performance.now() - performance.getEntriesByType('navigation')[0].responseEnd))
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  })`);
  server.pages.set('/index.html', { body: `<!doctype html><html lang="en">${contender.html}` });
  await page.goto(server.origin);
  const result = await use(page, await page.evaluate(() => window.firstTiles));
  await context.close();
  return result;
}

/** Makes one timing of several, figure by figure. */
function combine(timings, average) {
  const names = Object.keys(timings[0] ?? {});
  return Object.fromEntries(
    names.map((name) => [name, average(timings.map((each) => each[name]))]),
  );
}

function timeMoves(contender, motion) {
  return withPage(contender, motion, async (page) => {
    const games = [];
    for (let played = 0; played < MOVES; played += MOVES_A_GAME) {
      await page.evaluate(`(${String(contender.restart).replace(/^restart/, 'function')})()`);
      games.push(await timeKeys(page, KEYS, MOVES_A_GAME));
    }
    return combine(games, meanOf);
  });
}

/** An 8×8 game, from the given move on. Both ages run the same code as often beforehand. */
function timeMovesFrom(start) {
  return withPage(OURS, 'no-preference', async (page) => {
    await page.$eval(
      'game-2048',
      (game, start) => {
        const play = (count) => {
          game.restart();
          const order = ['left', 'up', 'right', 'down'];
          for (let turn = 0; game.state.moves < count; turn++) {
            if (game.state.over) throw new Error('The game ended early.');
            game.move(order[turn % 4]);
          }
        };
        Object.assign(game, { width: 8, height: 8, seed: 'long', target: 2 ** 31 });
        play(50_500 - start);
        play(start);
        game.focus();
      },
      start,
    );
    return timeKeys(page, KEYS, MOVES);
  });
}

const trials = {
  'ours, animated': () => timeMoves(OURS, 'no-preference'),
  'game-2048, animated': () => timeMoves(CLASSIC, 'no-preference'),
  'ours, reduced motion': () => timeMoves(OURS, 'reduce'),
  '2048-webcomponent': () => timeMoves(WEB_COMPONENT, 'reduce'),
  'ours, 8×8 from move 500': () => timeMovesFrom(500),
  'ours, 8×8 from move 50,000': () => timeMovesFrom(50_000),
};
const contenders = [OURS, WEB_COMPONENT, CLASSIC];
const only = new RegExp(process.env.BENCH_ONLY ?? '');
const moveTimes = Object.fromEntries(Object.keys(trials).map((name) => [name, []]));
const loadTimes = contenders.map(() => []);

for (let round = 0; round < ROUNDS; round++) {
  for (const [name, trial] of Object.entries(trials)) {
    if (only.test(name)) moveTimes[name].push(await trial());
  }
  for (let load = 0; load < LOADS_A_ROUND && only.test('first tiles'); load++) {
    for (const [index, contender] of contenders.entries()) {
      loadTimes[index].push(await withPage(contender, 'no-preference', (_, time) => time));
    }
  }
}
console.log(`${await browser.version()}, ${machine()}. Medians of ${ROUNDS} rounds.`);
await browser.close();
server.close();

const rounded = (value) => Number(value.toFixed(3));
const roundedMedian = (values) => rounded(medianOf(values));
const perMove = Object.values(moveTimes).map((runs) => combine(runs, roundedMedian));
const firstTiles = loadTimes.map(medianOf);
const bytes = contenders.map(({ files }) =>
  sumOf(files.map((file) => gzipSync(readFileSync(`.${file}`), { level: 9 }).length)),
);
console.table(Object.keys(trials).map((trial, index) => ({ trial, ...perMove[index] })));
console.table(
  contenders.map(({ name }, index) => ({
    name,
    'bytes gzipped': bytes[index],
    'ms to first tiles': rounded(firstTiles[index]),
  })),
);

const [animated, classic, calm, webComponent, early, late] = perMove;
const wasLeftOut = (ratio) => process.env.BENCH_ONLY && Number.isNaN(ratio);
for (const [name, ours, other, atMost] of [
  ['animated move, against game-2048', animated, classic, 0.9],
  ['reduced motion, against 2048-webcomponent', calm, webComponent, 1.25],
  ['move 50,000 against move 500', late, early, 1.2],
]) {
  const ratio = ours.sum / other.sum;
  if (wasLeftOut(ratio)) continue;
  verdict(name, ratio, { atMost });
  console.log(
    `       by the whole main thread: ${(ours.wholeThread / other.wholeThread).toFixed(2)}`,
  );
}
const loadRatio = firstTiles[0] / Math.min(...firstTiles.slice(1));
if (!wasLeftOut(loadRatio))
  verdict('first tiles, against the faster peer', loadRatio, { atMost: 1.5 });
