import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/lib/find-chromium.mjs';
import { serve } from '../../scripts/lib/static-server.mjs';
import { GAMES } from '../support/games.js';
import { install } from './install.mjs';

describe('in Playwright', () => {
  let browser, require;
  before(async () => {
    require = createRequire(join(install('test/package/hosts'), 'package.json'));
    const options = { executablePath: await findChromium(), args: CHROMIUM_ARGS };
    browser = await require('playwright-core').chromium.launch(options);
  });
  after(() => browser.close());

  async function open(tag, markup) {
    const page = await browser.newPage();
    await page.setContent(markup);
    await page.addScriptTag({ path: require.resolve(`tile-arcade/dist/cdn/${tag}.iife.js`) });
    return page;
  }

  const atRest = (page, tag) =>
    page.locator(tag).evaluate(async (game) => {
      await game.updateComplete;
      await new Promise(requestAnimationFrame);
      const roots = [game, ...game.shadowRoot.querySelectorAll('*')].map((each) => each.shadowRoot);
      const animations = roots.flatMap((root) => root?.getAnimations() ?? []);
      await Promise.allSettled(animations.map(({ finished }) => finished));
      await new Promise(requestAnimationFrame);
    });

  for (const { tag, markup, keys } of GAMES) {
    it(`<${tag}> is played by its parts and keys`, async () => {
      const page = await open(tag, markup('no-storage'));
      await page.locator('[part~=stat]').first().click();
      await page.keyboard.press(keys[0]);
      assert.equal(await page.locator(tag).evaluate(({ state }) => state.status), 'playing');
      await page.locator('[part~=menu]').click();
      await page.getByRole('dialog').waitFor();
    });
  }

  it('<board-2048> has a part on each of its tiles', async (test) => {
    const folder = dirname(require.resolve('tile-arcade/dist/cdn/board-2048.js'));
    const server = await serve({ folders: { '/': folder } });
    test.after(() => server.close());
    const body = `<script type="module" src="board-2048.js"></script><board-2048 source="2 . / 4 8">`;
    server.pages.set('/index.html', { body });
    const page = await browser.newPage();
    await page.goto(server.origin);
    await page.locator('[part~=tile-8]').waitFor();
    assert.deepEqual(await page.locator('[part~=tile]').allTextContents(), ['2', '4', '8']);
  });

  for (const animation of ['normal', 'off']) {
    it(`the part “tile” is on each tile and nothing else, with animation ${animation}`, async () => {
      const page = await open('game-2048', `<game-2048 seed="parts" animation="${animation}">`);
      await page.locator('[part~=board]').click();
      for (let round = 0; round < 8; round++) {
        for (const key of GAMES[0].keys) await page.keyboard.press(key);
      }
      await atRest(page, 'game-2048');
      const { cells, score } = await page.locator('game-2048').evaluate(({ state }) => state);
      assert.ok(score > 0);
      const shown = await page.locator('[part~=tile]').allTextContents();
      assert.deepEqual(shown.map(Number).sort(), cells.filter(Boolean).sort());
    });
  }
});
