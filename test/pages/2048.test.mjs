import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { clickPart, partOf, pressAll, stateOf, usePages } from './harness.mjs';

const TAG = 'game-2048';
const ROUND = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
const DESKTOP_FILE = 'test/fixtures/2048/saves/desktop-3x5-midgame.2048';

describe('the built <game-2048>', () => {
  const site = usePages();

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

  it('never lets a stale tab lower the best score or remove a save', async () => {
    const open = () => site.open(TAG, '<game-2048 seed="tabs"></game-2048>');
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
    const [stale, fresh] = [await open(), await open()];
    const high = await playAndSave(fresh, 8, 'fresh');
    const low = await playAndSave(stale, 2, 'stale');
    const page = await open();
    assert.ok(low > 0 && low < high);
    assert.equal((await stateOf(page, TAG)).best, high);
    await clickPart(page, 'menu', 'saves');
    await partOf(page, 'save-item');
    const names = await page.$$eval('>>> bdi', (all) => all.map((name) => name.textContent));
    assert.deepEqual(names, ['stale', 'fresh']);
  });
});
