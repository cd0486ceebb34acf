// Draws the README's picture from the built game.
import { launchChromium } from './lib/launch-chromium.mjs';
import { serve } from './lib/static-server.mjs';

const body = `<!doctype html><link rel="stylesheet" href="garden.css">
  <script type="module" src="dist/cdn/game-2048.js"></script>
  <script type="module" src="garden.js"></script>
  <body style="display: grid; grid: auto / repeat(3, 340px); gap: 16px; width: fit-content">
  <game-2048 theme="light" controls="score best moves undo redo new hint menu"></game-2048>
  <game-2048 theme="dark" controls="score best moves undo redo new hint menu"></game-2048>
  <game-2048 theme="light" controls="score best undo new" id="garden"></game-2048>`;

const pages = new Map([['/index.html', { body }]]);
const server = await serve({ folders: { '/dist/': 'dist', '/test/': 'test', '/': 'demo' }, pages });
const browser = await launchChromium();
const page = await browser.newPage();
await page.setViewport({ width: 1100, height: 600, deviceScaleFactor: 1.5 });
await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
await page.goto(server.origin);
await page.$$eval('game-2048', async ([light, dark, garden]) => {
  const { boardFile, playMoves } = await import('/test/support/screens.js');
  playMoves(Object.assign(light, { seed: 'look' }), 122);
  playMoves(Object.assign(dark, { seed: 'night', width: 5, height: 5 }), 900);
  const plants = [0, 0, 2, 0, 4, 0, 0, 2, 8, 16, 4, 0, 256, 128, 64, 32];
  await garden.load(boardFile(4, 4, plants, { score: 2940 }));
});
await page.waitForNetworkIdle();
await (await page.$('body')).screenshot({ path: 'docs/images/2048.png', omitBackground: true });
await browser.close();
server.close();
