import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { findChromium } from '../../scripts/lib/find-chromium.mjs';
import { serve } from '../../scripts/lib/static-server.mjs';
import { clickPart, partOf, pressAll, stateOf, usePages } from '../pages/harness.mjs';
import { GAMES } from '../support/games.js';
import { ENTRY_POINTS, FOLDER, install, pack, run } from './install.mjs';

const TAG = 'game-2048';
const LEFT_KEY = '\x1b[D';
/** For each other tag: what the examples set, and a level that one key wins. */
const OTHERS = {
  sokoban: [{ level: 2 }, '#####\n#@$.#\n#####', 'ArrowRight'],
  square: [{ noPreview: true }, '@F', 'ArrowRight'],
  runner: [{ muted: true }, 'ff\n\n\n\nbbb', 'r'],
};
/** The flag that an example binds to its checkbox, which starts as `false`. */
const BOUND_FLAGS = { vue: 'noStorage', svelte: 'readOnly' };

describe('the package', () => {
  /** One move to the left ends it with 104 points, whichever tile appears. */
  const nearlyLost = join(FOLDER, 'nearly-lost.2048');

  before(() => writeFileSync(nearlyLost, Uint32Array.of(2, 2, 9, 88, 8, 8, 32, 64, 0)));

  it('passes publint', () => run('npx', ['publint', '--strict', pack()]));
  it('passes attw', () => {
    // It takes every entry point for a script, which must have types.
    const stylesheets = ['placeholder.css', 'dist/cdn/placeholder.css'];
    run('npx', ['attw', pack(), '--profile', 'esm-only', '--exclude-entrypoints', ...stylesheets]);
  });

  describe('installed from its tarball', () => {
    const site = usePages();
    let cwd, host, cdn;

    before(async () => {
      cwd = install('examples');
      run('npm', ['run', 'build'], { cwd });
      const headers = { 'access-control-allow-origin': '*' };
      cdn = await serve({ folders: { '/': join(cwd, 'node_modules') }, headers });
      host = await serve({ folders: { '/': cwd } });
      const plain = readFileSync('examples/cdn/index.html', 'utf8');
      host.pages.set('/cdn/index.html', {
        body: plain.replaceAll('../node_modules', cdn.origin),
      });
    });
    after(() => [host, cdn].forEach((server) => server?.close()));

    it('type-checks in React, Vue and Svelte', () => run('npm', ['run', 'typecheck'], { cwd }));
    it('passes the unit test and the end-to-end test of the docs', async () => {
      const env = { ...process.env, CHROME_PATH: await findChromium() };
      run('npm', ['test'], { cwd, env });
    });

    for (const path of ['cdn', 'import-map', 'react/dist', 'vue/dist', 'svelte/dist']) {
      it(`plays a move, gets a hint, loads a Blob and hears game-over in ${path}`, async () => {
        const page = await site.newTab();
        await page.goto(`${host.origin}/${path}/`);
        await clickPart(page, 'board');
        await pressAll(page, ['ArrowLeft', 'ArrowRight']);
        assert.ok((await stateOf(page, TAG)).moves > 0);
        assert.deepEqual(await page.$eval(TAG, (game) => [game.width, game.undoLimit]), [5, 1]);
        assert.ok(await page.$eval(TAG, (game) => game.hint()));
        assert.equal(page.workers().length, 1);

        await (await page.$('input')).uploadFile(nearlyLost);
        await page.waitForSelector(`${TAG}[width="2"]`);
        await pressAll(page, ['ArrowLeft']);
        await page.waitForFunction(() => document.querySelector('output').value === '104');
        // The framework's next render must not undo the load.
        await partOf(page, 'over');
        assert.equal((await stateOf(page, TAG)).width, 2);
        assert.deepEqual(page.problems, []);
      });

      for (const [game, [properties, level, key]] of Object.entries(OTHERS)) {
        it(`loads a Blob, searches in a worker and hears a win of ${game} in ${path}`, async () => {
          const page = await site.newTab();
          let workers = 0;
          page.on('workercreated', () => workers++);
          await page.goto(`${host.origin}/${path}/`);
          const element = await page.waitForSelector(`game-${game}:defined`);
          for (const [property, value] of Object.entries(properties)) {
            assert.equal(await element.evaluate((own, property) => own[property], property), value);
          }
          await element.evaluate((own, text) => own.load(new Blob([text])), level);
          await element.scrollIntoView();
          assert.ok(await element.evaluate((own) => own.hint?.() ?? own.showMe()));
          await (await element.$('>>> [part~=stat]')).click();
          await pressAll(page, [key]);
          await page.waitForFunction(
            (game) => document.querySelector('b').textContent === game,
            {},
            game,
          );
          assert.deepEqual([page.problems, workers], [[], 1]);
        });
      }
    }

    for (const [framework, flag] of Object.entries(BOUND_FLAGS)) {
      it(`has ${flag} off while ${framework} binds false to it`, async () => {
        const page = await site.newTab();
        await page.goto(`${host.origin}/${framework}/dist/`);
        const tags = GAMES.map(({ tag }) => tag).join();
        const read = (games, flag) => games.map((game) => game[flag]);
        for (const isOn of [false, true, false]) {
          assert.deepEqual(await page.$$eval(tags, read, flag), Array(GAMES.length).fill(isOn));
          await page.click('[type=checkbox]');
        }
      });
    }

    it('imports every entry point in Node', () => {
      const imports = ENTRY_POINTS.map((entry) => `import '${entry}';`).join('');
      run('node', ['--input-type=module', '--eval', imports], { cwd });
    });

    it('plays to the end in the console, and writes the file back', () => {
      const file = join(cwd, 'console.2048');
      copyFileSync(nearlyLost, file);
      const play = (input) => run('node', ['console/2048.mjs', file], { cwd, input });
      assert.match(play(`${LEFT_KEY}q`), /Game over\. Score 104, moves 10\./);
      assert.match(play('uq'), /\nScore 88, moves 9\./);
      assert.deepEqual(readFileSync(file), readFileSync(nearlyLost));
    });
  });
});
