import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { bestMove } from '../../dist/2048/hint/index.js';
import { callOn, clickPart, partOf, pressAll, stateOf, usePages } from './harness.mjs';

const TAG = 'game-2048';
const ROUND = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
const DESKTOP_FILE = 'test/fixtures/2048/saves/desktop-3x5-midgame.2048';

describe('the built <game-2048>', () => {
  const site = usePages();

  it('shows its state at once after each move, from when the player asks for reduced motion', async () => {
    const page = await site.open(TAG, '<game-2048 seed="calm"></game-2048>');
    await clickPart(page, 'board');
    await pressAll(page, [...ROUND, ...ROUND]);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const { drawn, played } = await page.$eval(TAG, async (game) => {
      const { picture } = await import('/test/support/picture.js');
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      const [drawn, played] = [[], []];
      for (let turn = 0; turn < 60; turn++) {
        game.move(['left', 'down', 'right', 'up'][turn % 4]);
        await game.updateComplete;
        drawn.push([picture(game), game.shadowRoot.getAnimations().length]);
        played.push([game.state.cells, 0]);
      }
      return { drawn, played };
    });
    assert.deepEqual(drawn, played);
  });

  it('plays to game-over with real keys', async () => {
    const page = await site.open(TAG, '<game-2048 width="4" height="4" seed="end"></game-2048>');
    await page.evaluate(() => {
      window.ends = [];
      document.addEventListener('game-over', (event) => window.ends.push(event.detail));
    });
    await clickPart(page, 'board');
    for (let round = 0; round < 300 && !(await stateOf(page, TAG)).over; round++) {
      await pressAll(page, ROUND);
    }
    const { score, moves } = await stateOf(page, TAG);
    const ends = await page.evaluate(() => window.ends);
    assert.ok(moves > 50);
    assert.deepEqual(ends, [{ ...ends[0], score, moves, seed: 'end', fromSave: false }]);
    await partOf(page, 'over');
    assert.deepEqual(page.problems, []);
  });

  it('saves under a name, reloads the page and loads', async () => {
    const page = await site.open(TAG, '<game-2048></game-2048>');
    await clickPart(page, 'board');
    await pressAll(page, [...ROUND, ...ROUND]);
    const { cells, score, moves } = await stateOf(page, TAG);
    await clickPart(page, 'menu', 'saves', 'field');
    await page.keyboard.type('Before lunch\n');
    await pressAll(page, ['Escape', 'Escape', 'n', ...ROUND]);
    await page.reload();
    assert.ok((await stateOf(page, TAG)).moves <= ROUND.length);
    await clickPart(page, 'menu', 'saves', 'load');
    const loaded = await stateOf(page, TAG);
    assert.deepEqual(loaded, { ...loaded, cells, score, moves, canUndo: true });
  });

  it('opens a desktop file with the picker, and downloads the same bytes', async (test) => {
    const downloadPath = mkdtempSync(join(tmpdir(), 'tile-arcade-'));
    test.after(() => rmSync(downloadPath, { recursive: true }));
    const devtools = await site.browser.target().createCDPSession();
    await devtools.send('Browser.setDownloadBehavior', {
      behavior: 'allow',
      browserContextId: site.context.id,
      downloadPath,
      eventsEnabled: true,
    });
    const downloaded = new Promise((resolve) => {
      devtools.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve());
    });

    const page = await site.open(TAG, '<game-2048></game-2048>');
    await clickPart(page, 'menu', 'saves');
    const [picker] = await Promise.all([page.waitForFileChooser(), clickPart(page, 'open')]);
    await picker.accept([DESKTOP_FILE]);
    await page.waitForSelector('game-2048[width="3"][height="5"]');
    await clickPart(page, 'menu', 'saves', 'download');
    await downloaded;
    assert.deepEqual(readFileSync(join(downloadPath, '2048.2048')), readFileSync(DESKTOP_FILE));
  });

  it('reports a missing `src` and an oversized one', async () => {
    site.server.pages.set('/large.2048', { body: Buffer.alloc(3 * 2 ** 20) });
    const page = await site.open(TAG, '<game-2048></game-2048>');
    const codeFor = (src) =>
      page.$eval(
        TAG,
        (game, src) =>
          new Promise((resolve) => {
            game.addEventListener('game-error', ({ detail }) => resolve(detail.error.code));
            game.src = src;
          }),
        src,
      );
    assert.equal(await codeFor('/missing.2048'), 'fetch-failed');
    assert.equal(await codeFor('/large.2048'), 'too-large');
  });

  for (const [policy, workers] of [
    ["default-src 'self'; worker-src blob:; require-trusted-types-for 'script'", 1],
    ["default-src 'self'", 0],
    ["require-trusted-types-for 'script'; trusted-types lit-html", 0],
  ]) {
    it(`gives the same hint with ${workers} workers under ${policy}`, async () => {
      const headers = { 'content-security-policy': policy };
      const page = await site.open(TAG, '<game-2048 seed="hint"></game-2048>', { headers });
      const hint = await page.$eval(TAG, (game) => game.hint());
      assert.equal(hint, bestMove(await stateOf(page, TAG)));
      assert.equal(page.workers().length, workers);
      assert.deepEqual(page.problems, []);
    });
  }

  it('lays out nothing but its own counters and message for a move, and forces no layout', async () => {
    const page = await site.open(
      TAG,
      `${'<p>Text</p>'.repeat(200)}<game-2048 seed="a"></game-2048>`,
    );
    await clickPart(page, 'board');
    const playSlowly = async (keys) => {
      for (const key of keys) {
        await page.keyboard.press(key);
        await page.evaluate(async () => {
          await document.querySelector('game-2048').updateComplete;
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        });
      }
    };
    // The first move enables undo, which draws the buttons again.
    await playSlowly(ROUND);
    const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline.stack'];
    await page.tracing.start({ categories });
    await playSlowly(Array(10).fill(ROUND).flat());
    const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
    // The trace also has the browser's own pages in it.
    const { frameTree } = await (await page.createCDPSession()).send('Page.getFrameTree');
    const layouts = traceEvents
      .filter(({ name, args }) => name === 'Layout' && args.beginData.frame === frameTree.frame.id)
      .map(({ args }) => args.beginData);
    assert.ok(layouts.length >= 30);
    assert.deepEqual(
      layouts.filter(({ partialLayout, stackTrace }) => !partialLayout || stackTrace),
      [],
    );
  });

  it('copies the result of a daily game', async () => {
    await site.context.overridePermissions(site.server.origin, [
      'clipboard-read',
      'clipboard-sanitized-write',
    ]);
    const page = await site.open(TAG, '<game-2048 width="2" height="2" seed="daily"></game-2048>');
    await callOn(page, TAG, 'play', 99);
    await clickPart(page, 'copy');
    const copied = await page.waitForFunction(() => navigator.clipboard.readText());
    const pattern =
      /^2048 · 2×2 · [\d-]{10}\nScore \d+ in \d+ moves? · Highest tile \d+\n.+\n🔥 Streak: 1\nhttp/;
    assert.match(await copied.jsonValue(), pattern);
  });

  it('never lets a stale tab lower the best score or remove a save', async () => {
    const open = (id) => site.open(TAG, `<game-2048 id="${id}" seed="tabs"></game-2048>`);
    const playAndSave = async (page, rounds, name) => {
      await page.bringToFront();
      await clickPart(page, 'board');
      await pressAll(page, Array(rounds).fill(ROUND).flat());
      await clickPart(page, 'menu', 'saves', 'field');
      await page.keyboard.type(`${name}\n`);
      const { score } = await stateOf(page, TAG);
      await page.goto('about:blank');
      return score;
    };
    const [stale, fresh] = [await open('stale'), await open('fresh')];
    const high = await playAndSave(fresh, 8, 'fresh');
    const low = await playAndSave(stale, 2, 'stale');
    const page = await open('stale');
    assert.ok(low > 0 && low < high);
    assert.equal((await stateOf(page, TAG)).best, high);
    await clickPart(page, 'menu', 'saves');
    await partOf(page, 'save-item');
    const names = await page.$$eval('>>> bdi', (all) => all.map((name) => name.textContent));
    assert.deepEqual(names, ['stale', 'fresh']);
  });
});
