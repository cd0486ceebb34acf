// Writes a sheet of every screen, and of frames mid-run, for a phone and a desktop in both themes.
// Usage: node scripts/runner/screenshots.mjs, after a build.
import { mkdirSync } from 'node:fs';
import { controlClock } from '../../test/runner/clock.js';
import { launchChromium } from '../lib/launch-chromium.mjs';
import { serve } from '../lib/static-server.mjs';

const FOLDER = '.cache/screenshots';
const SHEETS = [
  { width: 320, across: 4 },
  { width: 640, across: 3 },
];
const RUNS = [
  { map: 'first-steps', steps: 380 },
  { map: 'rooftops', background: 'city', skin: 'robot', steps: 345 },
  { map: 'gauntlet', background: 'glacier', skin: 'cat', steps: 600 },
  { map: 'springboard', practice: true, alone: true, steps: 330 },
  { map: 'hopscotch', alone: true, steps: 295 },
];

async function fillSheet(width, runs) {
  const { screens } = (await import('/test/support/games/runner.js')).gameRunner;
  const add = (properties) => {
    const game = Object.assign(document.createElement('game-runner'), properties);
    Object.assign(game, { noStorage: true, style: `width:${width}px` });
    return document.body.appendChild(game);
  };
  const ticking = setInterval(() => window.clock.frame(50), 10);
  for (const show of Object.values(screens)) await show(add());
  clearInterval(ticking);
  for (const { steps, alone, ...properties } of runs) {
    const game = add(properties);
    await (alone ? game.start() : game.showMe());
    await game.updateComplete;
    await new Promise((resolve) => setTimeout(resolve, 100));
    window.clock.steps(steps);
    await game.updateComplete;
    // Dropping the frame that it has asked for holds this picture while the next game runs.
    window.clock.dropFrames();
  }
}

const body = `<!doctype html><html lang="${process.env.SCREENSHOT_LANG ?? 'en'}">
  <style>:root { color-scheme: light dark } body { display: flex; flex-wrap: wrap; gap: 8px }</style>
  <script type="module" src="/dist/cdn/game-runner.js"></script>`;
const folders = { '/dist/': 'dist', '/test/': 'test' };
const server = await serve({ folders, pages: new Map([['/index.html', { body }]]) });
const browser = await launchChromium();
mkdirSync(FOLDER, { recursive: true });
for (const theme of ['light', 'dark']) {
  for (const { width, across } of SHEETS) {
    const page = await browser.newPage();
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: theme }]);
    await page.setViewport({ width: across * (width + 8) + 16, height: width * 3 });
    await page.goto(server.origin);
    await page.evaluate(`window.clock = (${controlClock})()`);
    await page.evaluate(fillSheet, width, RUNS);
    await page.$$eval('>>> .overlay', (all) =>
      all.forEach((each) => each.getAnimations().forEach((animation) => animation.finish())),
    );
    await page.screenshot({ path: `${FOLDER}/runner-${width}-${theme}.png` });
    await page.close();
  }
}
await browser.close();
server.close();
console.log(`The pictures are in ${FOLDER}/`);
