// Size and speed beside the other 2048 widgets on npm, in one Chromium, in turns.
// Usage: [BENCH_ONLY=PATTERN] npm run bench [-- ROUNDS]
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { PredefinedNetworkConditions } from 'puppeteer-core';
import { launchChromium } from '../scripts/lib/launch-chromium.mjs';
import { serve } from '../scripts/lib/static-server.mjs';
import { ARTICLES, BOARD, CLASSIC, EMPTY_PAGE, OURS, WEB_COMPONENT } from './lib/contenders.mjs';
import { longestTask } from './lib/longest-task.mjs';
import { machine, meanOf, medianOf, sumOf, verdict } from './lib/report.mjs';
import { timeKeys } from './lib/time-keys.mjs';

const ROUNDS = Number(process.argv[2] ?? 5);
const LOADS_A_ROUND = 6;
const MOVES = 300;
/** Played in a circle, a 4×4 game lasts longer than this, and nearly every key moves. */
const MOVES_A_GAME = 75;
const KEYS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
const WIDGETS = [OURS, BOARD, WEB_COMPONENT, CLASSIC];

const server = await serve({ folders: { '/': '.' } });
// Gzipped, as a real server sends them.
for (const file of WIDGETS.flatMap(({ files }) => files)) {
  const body = gzipSync(readFileSync(`.${file}`), { level: 9 });
  server.pages.set(file, { body, headers: { 'content-encoding': 'gzip' } });
}
const browser = await launchChromium();

/** Gives a tab in a fresh profile, so with nothing cached or stored. */
async function withTab(use) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 1000, height: 900 });
  const result = await use(page);
  await context.close();
  return result;
}

/** Gives the milliseconds from the end of the page's response to its first tiles. */
async function load(page, contender) {
  // The timer runs just after the first frame that has a tile.
  await page.evaluateOnNewDocument(`window.firstTiles = new Promise((resolve) => {
    const look = () => (${contender.tiles})()
      ? setTimeout(() => resolve(performance.now() - performance.getEntriesByType('navigation')[0].responseEnd))
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  })`);
  server.pages.set('/index.html', { body: `<!doctype html><html lang="en">${contender.html}` });
  await page.goto(server.origin);
  return page.evaluate(() => window.firstTiles);
}

function withWidget(contender, motion, use) {
  return withTab(async (page) => {
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: motion }]);
    await load(page, contender);
    return use(page);
  });
}

function timeLoad(contender, network) {
  return withTab(async (page) => {
    if (network) await page.emulateNetworkConditions(PredefinedNetworkConditions[network]);
    return load(page, contender);
  });
}

/** Until the last diagram has been painted. */
function timeArticle(article) {
  return withTab((page) =>
    longestTask(page, async () => {
      await load(page, article);
      await page.evaluate(async () => {
        await Promise.all([...document.body.children].map((each) => each.updateComplete));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      });
    }),
  );
}

/** Makes one timing of several, figure by figure. */
function combine(timings, average) {
  const names = Object.keys(timings[0] ?? {});
  return Object.fromEntries(
    names.map((name) => [name, average(timings.map((each) => each[name]))]),
  );
}

function timeMoves(contender, motion) {
  return withWidget(contender, motion, async (page) => {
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
  return withWidget(OURS, 'no-preference', async (page) => {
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

const MOVE_TRIALS = {
  'move: empty page': () => timeMoves(EMPTY_PAGE, 'no-preference'),
  'move: ours, animated': () => timeMoves(OURS, 'no-preference'),
  'move: game-2048': () => timeMoves(CLASSIC, 'no-preference'),
  'move: ours, reduced motion': () => timeMoves(OURS, 'reduce'),
  'move: 2048-webcomponent': () => timeMoves(WEB_COMPONENT, 'reduce'),
  'move: 8×8 from move 500': () => timeMovesFrom(500),
  'move: 8×8 from move 50,000': () => timeMovesFrom(50_000),
};
const LOAD_TRIALS = Object.fromEntries([
  ...WIDGETS.map((each) => [`first tiles: ${each.name}`, () => timeLoad(each)]),
  ...WIDGETS.map((each) => [`slow 4G: ${each.name}`, () => timeLoad(each, 'Slow 4G')]),
  ['twelve diagrams: boards', () => timeArticle(ARTICLES[0])],
  ['twelve diagrams: games', () => timeArticle(ARTICLES[1])],
]);

const only = new RegExp(process.env.BENCH_ONLY ?? '');
const [moveRuns, loadRuns] = [{}, {}];

async function runEach(trials, runs) {
  for (const [name, trial] of Object.entries(trials)) {
    if (only.test(name)) (runs[name] ??= []).push(await trial());
  }
}

for (let round = 0; round < ROUNDS; round++) {
  await runEach(MOVE_TRIALS, moveRuns);
  for (let turn = 0; turn < LOADS_A_ROUND; turn++) await runEach(LOAD_TRIALS, loadRuns);
}
console.log(`${await browser.version()}, ${machine()}. Medians of ${ROUNDS} rounds.`);
await browser.close();
server.close();

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
const roundedMedian = (values) => Number(medianOf(values).toFixed(3));
const moves = mapValues(moveRuns, (runs) => combine(runs, roundedMedian));
const loads = mapValues(loadRuns, roundedMedian);
const bytesOf = ({ files }) => sumOf(files.map((file) => server.pages.get(file).body.length));
console.table(moves);
console.table(loads);
console.table(Object.fromEntries(WIDGETS.map((each) => [each.name, { gzipped: bytesOf(each) }])));

// A trial that was left out gives NaN.
const perMove = (name) =>
  moves[`move: ${name}`]?.wholeThread - moves['move: empty page']?.wholeThread;
const fasterPeer = (kind) =>
  Math.min(...[WEB_COMPONENT, CLASSIC].map(({ name }) => loads[`${kind}: ${name}`]));

/** The rows of the table in docs/performance.md: a name, our time, the time to compare with, and any target. */
const figures = [
  ['A move, animated', perMove('ours, animated'), perMove('game-2048'), 1],
  ['A move, reduced motion', perMove('ours, reduced motion'), perMove('2048-webcomponent'), 1.2],
  ['8×8, from move 50,000', perMove('8×8 from move 50,000'), perMove('8×8 from move 500'), 1.2],
  ['First tiles, board', loads[`first tiles: ${BOARD.name}`], fasterPeer('first tiles'), 1],
  ['First tiles, game', loads[`first tiles: ${OURS.name}`], fasterPeer('first tiles'), 1.7],
  ['Slow 4G, board', loads[`slow 4G: ${BOARD.name}`], fasterPeer('slow 4G')],
  ['Slow 4G, game', loads[`slow 4G: ${OURS.name}`], fasterPeer('slow 4G')],
  ['Twelve diagrams', loads['twelve diagrams: boards'], loads['twelve diagrams: games'], 0.3],
].filter(([, ours, other]) => !process.env.BENCH_ONLY || !Number.isNaN(ours / other));

const inMs = (time) => `${time.toFixed(time < 20 ? 2 : 0)} ms`;
for (const [name, ours, other] of figures)
  console.log(`| ${name} | ${inMs(ours)} | ${inMs(other)} | ${(ours / other).toFixed(2)} |`);
for (const [name, ours, other, atMost] of figures) {
  if (atMost) verdict(name, ours / other, { atMost });
}
