// Writes a picture of every screen, at two widths, on five boards and in both themes.
// Usage: npm run screenshots [-- FILTER], where FILTER is a regular expression for file names.
import { mkdirSync } from 'node:fs';
import { launchChromium } from './lib/launch-chromium.mjs';
import { serve } from './lib/static-server.mjs';

const FOLDER = '.cache/screenshots';
const VIEWPORTS = [
  { width: 320, height: 640 },
  { width: 1000, height: 760 },
];
const BOARDS = ['2x2', '4x4', '8x2', '2x8', '8x8'];
const filter = new RegExp(process.argv[2] ?? '');

const body = `<!doctype html><html lang="${process.env.SCREENSHOT_LANG ?? 'en'}">
  <meta name="viewport" content="width=device-width">
  <style>:root { color-scheme: light dark }</style>
  <script type="module" src="/dist/cdn/game-2048.js"></script>`;
const folders = { '/dist/': 'dist', '/': 'test/support' };
const server = await serve({ folders, pages: new Map([['/index.html', { body }]]) });
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(server.origin);
mkdirSync(FOLDER, { recursive: true });
const screens = await page.evaluate(async () => Object.keys((await import('/screens.js')).SCREENS));

async function showScreen(screen, board) {
  const { SCREENS } = await import('/screens.js');
  document.body.replaceChildren();
  localStorage.clear();
  const [width, height] = board.split('x');
  const game = Object.assign(document.createElement('game-2048'), { width, height, seed: 'look' });
  await SCREENS[screen](document.body.appendChild(game));
}

for (const theme of ['light', 'dark']) {
  await page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: theme },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);
  for (const viewport of VIEWPORTS) {
    await page.setViewport(viewport);
    for (const [screen, board] of screens.flatMap((each) => BOARDS.map((size) => [each, size]))) {
      const name = `${viewport.width}-${theme}-${screen}-${board}.png`;
      if (!filter.test(name)) continue;
      await page.evaluate(showScreen, screen, board);
      await page.screenshot({ path: `${FOLDER}/${name}` });
    }
  }
}
await browser.close();
server.close();
console.log(`The pictures are in ${FOLDER}/`);
