// Draws the link preview and the app's icons into demo/public, from the built site.
import { GAMES } from '../lib/games.mjs';
import { launchChromium } from '../lib/launch-chromium.mjs';
import { serve } from '../lib/static-server.mjs';

const server = await serve({ folders: { '/': 'site' } });
const browser = await launchChromium();
const page = await browser.newPage();
await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }]);

// The app's first page has a picture of each game, and only needs other words and sizes.
await page.setViewport({ width: 1200, height: 630 });
await page.goto(`${server.origin}/app/index.html`);
await page.addStyleTag({
  content: `body { padding: 64px 48px; overflow: hidden }
    .launcher :is(.masthead, main) { width: auto; max-width: none; margin: 0 }
    .masthead h1 { gap: 24px; font-size: 72px } h1 img { width: 80px; height: 80px }
    main::before { content: '2048 and three more games for any web page'; font-size: 38px; line-height: 2.4 }
    .games { gap: 24px; margin-top: 24px; font-size: 24px } .today, .aside, button { display: none }`,
});
await page.$eval('h1', (heading) => heading.lastChild.replaceWith('tile-arcade'));
for (const { tag } of GAMES) await page.waitForSelector(`${tag} >>> [part~=board]`);
await page.waitForNetworkIdle();
await page.screenshot({ path: 'demo/public/preview.png' });

// The logo stays within the circle that a launcher may cut an icon to.
const icon = `<!doctype html><body style="display: grid; height: 100vh; margin: 0; background: #14162a">
  <img src="icon.svg" style="width: 58vw; margin: auto">`;
server.pages.set('/icon.html', { body: icon });
await page.goto(`${server.origin}/icon.html`);
for (const size of [192, 512]) {
  await page.setViewport({ width: size, height: size });
  await page.screenshot({ path: `demo/public/app/icon-${size}.png` });
}
await browser.close();
server.close();
