// What a move costs the page on small and large levels, in one Chromium, in turns.
// Usage: node bench/sokoban-moves.mjs [ROUNDS], after a build
import { launchChromium } from '../scripts/lib/launch-chromium.mjs';
import { serve } from '../scripts/lib/static-server.mjs';
import { timeKeys } from './lib/time-keys.mjs';
import { machine, medianOf, verdict } from './lib/report.mjs';

const ROUNDS = Number(process.argv[2] ?? 3);
const SIDES = [10, 40, 50, 256];
const MOVES = 80;
/** Around the box, pushing it one way and then back. */
const KEYS = [...'rurrdldllu'].map(
  (letter) => ({ l: 'ArrowLeft', u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown' })[letter],
);

/** The squirrel is in the middle, so that the view of a large level follows every move. */
function roomOf(side) {
  const rows = Array.from({ length: side - 2 }, () => `#${'-'.repeat(side - 2)}#`);
  const middle = side / 2 - 2;
  rows[0] = rows[0].replace('-', '.');
  rows[middle] = `${rows[middle].slice(0, middle)}@$${rows[middle].slice(middle + 2)}`;
  return [`${side}#`, ...rows, `${side}#`].join('\n');
}

const server = await serve({ folders: { '/dist/': 'dist' } });
const browser = await launchChromium();

async function timeMoves(side) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 390, height: 800 });
  server.pages.set('/index.html', {
    body: `<!doctype html><script type="module" src="/dist/cdn/game-sokoban.js"></script>
      <game-sokoban source="${roomOf(side)}"></game-sokoban>`,
  });
  await page.goto(server.origin);
  await page.focus('game-sokoban');
  await timeKeys(page, KEYS, KEYS.length);
  const { sum, wholeThread } = await timeKeys(page, KEYS, MOVES);
  const moves = await page.$eval('game-sokoban', (game) => game.state.moves);
  if (moves !== KEYS.length + MOVES) throw new Error('Some keys played no move.');
  await context.close();
  return { 'script, style and layout': sum, 'whole main thread': wholeThread };
}

const runs = SIDES.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, side] of SIDES.entries()) runs[index].push(await timeMoves(side));
}
console.log(`${await browser.version()}, ${machine()}. Medians of ${ROUNDS} rounds.`);
await browser.close();
server.close();

for (const figure of Object.keys(runs[0][0])) {
  const times = runs.map((rounds) => medianOf(rounds.map((round) => round[figure])));
  console.table(SIDES.map((side, index) => ({ side, [figure]: `${times[index].toFixed(2)} ms` })));
  verdict('the largest level against the smallest', times.at(-1) / times[0], { atMost: 2 });
}
