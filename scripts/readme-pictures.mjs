// Draws the README's pictures from the built games and site.
import { GAMES } from './lib/games.mjs';
import { launchChromium } from './lib/launch-chromium.mjs';
import { serve } from './lib/static-server.mjs';

const body = `<!doctype html>
  ${GAMES.map(({ tag }) => `<script type="module" src="cdn/${tag}.js"></script>`).join('')}
  <style>::part(first-line), ::part(level-title) { display: none }</style>
  <body style="display: grid; grid: auto / repeat(3, 300px) 476px; align-items: start; gap: 12px; width: fit-content">
  <game-2048 theme="light" seed="look" controls="score best undo redo restart hint menu"></game-2048>
  <game-sokoban theme="light" level="13" controls="level moves undo redo restart hint menu"></game-sokoban>
  <game-square theme="dark" level="5"></game-square>
  <game-runner theme="dark" map="rooftops" controls="time attempts best play restart music menu" style="--arcade-board-max-height: 322px"></game-runner>`;

const review = `<!doctype html><script type="module" src="cdn/game-2048.js"></script>
  <game-2048 theme="light" seed="review" style="width: 380px"></game-2048>`;

const pages = new Map([
  ['/games.html', { body }],
  ['/review.html', { body: review }],
]);
const server = await serve({
  folders: { '/test/': 'test', '/node_modules/': 'node_modules', '/': 'site' },
  pages,
});
const browser = await launchChromium();
const page = await browser.newPage();
await page.setViewport({ width: 1500, height: 820 });
await page.goto(`${server.origin}/games.html`);
await page.$$eval('body > *', async ([game2048, , , runner]) => {
  const { playMoves } = await import('/test/support/screens.js');
  const { controlClock } = await import('/test/runner/clock.js');
  playMoves(game2048, 122);
  await new Promise((resolve) => setTimeout(resolve, 500));
  const clock = controlClock();
  await runner.showMe();
  await runner.updateComplete;
  clock.steps(345);
  runner.shadowRoot.querySelector('[part=prompt]').hidden = true;
  runner.shadowRoot.querySelector('.stage').style.height = '322px';
  await new Promise((resolve) => setTimeout(resolve, 200));
});
await (await page.$('body')).screenshot({ path: 'docs/images/games.png', omitBackground: true });

await page.setViewport({ width: 1260, height: 820 });
await page.goto(`${server.origin}/2048.html`);
await page.waitForSelector('#game');
await page.evaluate(async () => {
  const { playMoves } = await import('/test/support/screens.js');
  const options = {
    width: 5,
    seed: 'look',
    'background-color': '#fff4e0',
    'board-color': '#e8b96f',
  };
  for (const [name, value] of Object.entries(options)) {
    const field = Object.assign(document.querySelector(`#options [name=${name}]`), { value });
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }
  playMoves(document.querySelector('#game'), 180);
  await new Promise((resolve) => setTimeout(resolve, 500));
  const code = document.querySelector('#code');
  code.innerHTML = code.innerHTML.replaceAll(location.origin, 'https://games.example');
});
await page.screenshot({ path: 'docs/images/playground.png' });

await page.setViewport({ width: 1100, height: 820 });
await page.goto(`${server.origin}/edit/sokoban.html`);
await page.waitForSelector('#verdict.good');
await page.screenshot({ path: 'docs/images/editor.png' });

await page.goto(`${server.origin}/review.html`);
await page.$eval('game-2048', async (game) => {
  const { playMoves, openReview } = await import('/test/support/screens.js');
  playMoves(game, Infinity);
  await openReview(game);
  await new Promise((resolve) => setTimeout(resolve, 500));
});
await (
  await page.$('game-2048')
).screenshot({ path: 'docs/images/review.png', omitBackground: true });
await browser.close();
server.close();
