import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { serve } from '../../scripts/lib/static-server.mjs';
import { writeServiceWorker } from '../../scripts/site/scripts.mjs';
import { GAMES } from '../support/games.js';
import { clickPart, partOf, pressAll, stateOf, usePages } from './harness.mjs';
import { SUB_PATH, waitForText } from './site-harness.mjs';

/** The part that shows a hint. */
const HINTS = { 'game-2048': 'arrow', 'game-sokoban': 'hinted', 'game-square': 'arrow' };
const ROUND = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

describe('the app', () => {
  const site = usePages();
  let folder, server;
  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), 'tile-arcade-app-'));
    cpSync('site', folder, { recursive: true, filter: (file) => !/\.map$|^site.docs/.test(file) });
    // Only the service worker can then answer once the server has stopped.
    server = await serve({
      folders: { [SUB_PATH]: folder },
      headers: { 'cache-control': 'no-store' },
    });
  });
  afterEach(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });

  let root;
  async function visit(path) {
    root = `${server.origin}${SUB_PATH}app/`;
    const page = await site.newTab();
    await page.goto(root + path);
    await page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 20 });
    return page;
  }

  /** Changes a file, as a new build would. `isNew` tells a page that has it. */
  async function deploy(page) {
    appendFileSync(`${folder}/app/app.js`, '\nwindow.isNew = true;');
    await writeServiceWorker(folder);
    // A player comes back to the app.
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await page.waitForSelector('#update', { visible: true });
  }

  const waitForNewBuild = (page) =>
    page.waitForFunction(() => window.isNew && document.querySelector('#game').state, {
      polling: 20,
    });

  it('can be installed, and leaves the rest of the site alone', async () => {
    const page = await visit('');
    const session = await page.createCDPSession();
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    // Each test has a private window.
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
      [],
    );
    const { errors, manifest } = await session.send('Page.getAppManifest');
    assert.deepEqual([errors, manifest.scope, manifest.display], [[], root, 'kStandalone']);
    await page.goto(`${root}../2048.html`);
    assert.equal(await page.evaluate(() => navigator.serviceWorker.controller), null);
  });

  it('plays every game and both daily games with the server stopped, after one visit', async () => {
    const page = await visit('');
    server.close();
    await assert.rejects(fetch(root));
    page.on('requestfailed', (request) => page.problems.push(request.url()));
    await page.reload();
    await waitForText(page, '#offline', /offline/);
    for (const { tag, keys, progress } of GAMES) {
      await page.goto(`${root}${tag.replace('game-', '')}.html`);
      await partOf(page, 'board');
      if (tag in HINTS) {
        await clickPart(page, 'hint');
        await partOf(page, HINTS[tag]);
      }
      await pressAll(page, keys);
      assert.ok(progress({ state: await stateOf(page, tag) }) > 0, tag);
    }
    for (const name of ['2048', 'square']) {
      await page.goto(`${root}${name}.html?daily`);
      await page.waitForFunction(() => document.querySelector('#daily').state?.attempt === 1);
    }
    assert.deepEqual(page.problems, []);
  });

  it('has the daily game in the backup of the classic one', async () => {
    for (const { tag, keys } of GAMES.filter(({ tag }) => /2048|square/.test(tag))) {
      const name = `${tag.replace('game-', '')}.html`;
      const page = await visit(`${name}?daily`);
      await partOf(page, 'board');
      await pressAll(page, keys);
      await page.goto(root + name);
      await partOf(page, 'board');
      const { data } = JSON.parse(await page.$eval(tag, (game) => game.exportData()));
      assert.equal(data.records.filter(([kind]) => kind === 'day').length, 1, tag);
    }
  });

  it('reviews a game with the server stopped, on the page of the first visit', async () => {
    const page = await visit('2048.html');
    server.close();
    await page.$eval('#game', (game) => {
      game.width = game.height = 3;
      for (let turn = 0; !game.state.over; turn++)
        game.move(['left', 'up', 'right', 'down'][turn % 4]);
    });
    await clickPart(page, 'review');
    await partOf(page, 'arrow');
    assert.equal(await page.$('>>> [part=notice]'), null);
  });

  it('offers a new build, takes it in every tab, and keeps the game', async () => {
    const other = await visit('sokoban.html');
    const page = await visit('2048.html');
    await deploy(page);
    await pressAll(page, ROUND);
    const played = await stateOf(page, '#game');
    assert.ok(played.moves > 0);
    assert.equal(await page.evaluate(() => window.isNew), undefined);
    await page.click('#update');
    await waitForNewBuild(page);
    assert.deepEqual(await stateOf(page, '#game'), played);
    await waitForNewBuild(other);
  });

  it('takes a waiting build once it has been closed, offline too', async () => {
    const page = await visit('2048.html');
    await pressAll(page, ROUND);
    const played = await stateOf(page, '#game');
    await deploy(page);
    await page.close();
    const later = await site.newTab();
    await later.goto(`${root}../icon.svg`);
    server.close();
    const hasTakenOver = async (app) =>
      !(await navigator.serviceWorker.getRegistration(app)).waiting;
    await later.waitForFunction(hasTakenOver, { polling: 20 }, root);
    await later.goto(`${root}2048.html`);
    await waitForNewBuild(later);
    assert.deepEqual(await stateOf(later, '#game'), played);
  });
});
