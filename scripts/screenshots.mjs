// Writes a sheet of every screen of each game, at a phone's and a desktop's width, in both themes.
// Usage, after a build: npm run screenshots [-- LANGUAGE]
import { mkdirSync } from 'node:fs';
import { GAMES } from './lib/games.mjs';
import { launchChromium } from './lib/launch-chromium.mjs';
import { serve } from './lib/static-server.mjs';

const FOLDER = '.cache/screenshots';
const SHEETS = [
  { width: 300, across: 6 },
  { width: 560, across: 4 },
];

async function fillSheet(tag, width) {
  const { GAMES } = await import('/test/support/games.js');
  const { markup, screens, shapes, freeze } = GAMES.find((game) => game.tag === tag);
  const extremes = [shapes[0], shapes.at(-1)].map((shape) => (game) => Object.assign(game, shape));
  for (const [index, show] of [...Object.values(screens), ...extremes].entries()) {
    document.body.insertAdjacentHTML(
      'beforeend',
      markup(`storage-key="${index}" style="width:${width}px"`),
    );
    const game = document.body.lastElementChild;
    await show(game);
    await game.updateComplete;
    freeze?.(game);
  }
}

const head = `<!doctype html><html lang="${process.argv[2] ?? 'en'}"><style>
  :root { color-scheme: light dark } body { display: flex; flex-wrap: wrap; align-items: start; gap: 8px }</style>`;
const server = await serve({
  folders: { '/dist/': 'dist', '/test/': 'test', '/node_modules/': 'node_modules' },
});
const browser = await launchChromium();
mkdirSync(FOLDER, { recursive: true });
for (const { name, tag } of GAMES) {
  server.pages.set('/index.html', {
    body: `${head}<script type="module" src="/dist/cdn/${tag}.js"></script><body>`,
  });
  for (const [theme, { width, across }] of ['light', 'dark'].flatMap((each) =>
    SHEETS.map((sheet) => [each, sheet]),
  )) {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    await page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: theme },
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
    await page.setViewport({ width: across * (width + 8) + 16, height: 3200 });
    await page.goto(server.origin);
    await page.evaluate(fillSheet, tag, width);
    await (await page.$('body')).screenshot({ path: `${FOLDER}/${name}-${width}-${theme}.png` });
    await context.close();
  }
}
await browser.close();
server.close();
console.log(`The pictures are in ${FOLDER}/`);
