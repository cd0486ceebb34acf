import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { describe, it } from 'node:test';
import { serve } from '../../scripts/lib/static-server.mjs';
import { GAMES } from '../support/games.js';
import { callOn, FOLDERS, partOf, usePages } from './harness.mjs';

/** The screens that show what a search has found, or that the tests reach by one. */
const NEED_SEARCH = [
  'hint',
  'autoplay',
  'lost',
  'stuck',
  'unfinishable',
  'reviewing',
  'review',
  'reviewedMove',
  'practice',
  'practised',
  'ratings',
  'dailyWon',
  'dayBegun',
  'calendar',
];
const RUNNER_MAPS = { won: 'ff\n\n\n\nbbb', over: 'bb.f\n\n\n\n\nbbb' };

const chunksOf = (tag) => readdirSync(`dist/cdn/${tag}`).filter((file) => file.endsWith('.js'));

/** Serves the game from a host whose chunks are answered by `answer`, which may throw or hang. */
async function hostWith(test, tag, answer) {
  const requests = [];
  const pages = new Map(
    chunksOf(tag).map((file) => [
      `/dist/cdn/${tag}/${file}`,
      async ({ url }) => {
        requests.push(url);
        await answer(url);
        return { body: readFileSync(`dist/cdn/${tag}/${file}`) };
      },
    ]),
  );
  const headers = { 'access-control-allow-origin': '*' };
  const host = await serve({ folders: FOLDERS, pages, headers });
  test.after(() => host.close());
  const script = `<script type="module" src="${host.origin}/dist/cdn/${tag}.js?ver=2"></script>`;
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      window.codes = [];
      addEventListener('game-error', ({ detail }) => window.codes.push(detail.error.code));
    });
  return { requests, options: { script, prepare } };
}

const notFound = () => Promise.reject(new Error('Gone'));
/** Whether the game's search gave anything. */
const search = (page, tag) =>
  page.$eval(tag, (game) => (game.hint?.() ?? game.showMe()).then(Boolean, () => false));

for (const { tag, markup } of GAMES) {
  describe(`the chunks of <${tag}>`, () => {
    const site = usePages();

    it('are only the search and the languages, and import nothing', () => {
      const first = readFileSync(`dist/cdn/${tag}.js`, 'utf8');
      for (const file of chunksOf(tag)) {
        assert.ok(first.includes(`import("./${tag}/${file}")`), `A bundler cannot find ${file}.`);
        assert.match(file, /^(ar|de|es|fr|ja|pt|zh|worker-source|questions|adviser|find-run)-/);
        assert.doesNotMatch(readFileSync(`dist/cdn/${tag}/${file}`, 'utf8'), /\bimport\b/);
      }
    });

    it('are not needed to play to the end, for the slots, the menus or a file', async (test) => {
      const { options } = await hostWith(test, tag, notFound);
      const page = await site.open(tag, '<body>', options);
      const slots = '><p slot="won">Won</p><p slot="over">Over</p></';
      const seen = await page.evaluate(
        async (tag, slots, skipped, maps) => {
          const { GAMES } = await import('/test/support/games.js');
          const { activate, deepAll, part, until } = await import('/test/support/dom.js');
          const { markup, screens } = GAMES.find((game) => game.tag === tag);
          // These two use the search on their way.
          const run = (card) => async (game) => {
            await game.load(new Blob([maps[card]]));
            game.start();
            await until(() => part(game, card));
          };
          const openLevels = async (game) => {
            for (const name of ['menu', 'levels']) await activate(game, name);
          };
          const own = {
            'game-runner': { won: run('won'), over: run('over'), putAway: run('over') },
            'game-square': { levels: openLevels },
          };
          const seen = new Set();
          for (const [name, show] of Object.entries({ ...screens, ...own[tag] })) {
            if (skipped.includes(name)) continue;
            document.body.innerHTML = markup(`lang="de" storage-key="${name}"`).replace(
              '></',
              slots,
            );
            const game = document.body.firstChild;
            game.addEventListener('game-load', () => seen.add('a file'));
            await show(game);
            await game.updateComplete;
            for (const each of game.children)
              if (each.checkVisibility()) seen.add(`${each.slot} slot`);
            for (const { part } of deepAll(game, '[role=dialog]'))
              part.forEach((is) => seen.add(is));
          }
          return [...seen];
        },
        tag,
        slots,
        NEED_SEARCH,
        RUNNER_MAPS,
      );
      const wanted = {
        'game-2048': ['over slot', 'save-menu', 'replay', 'rest'],
        'game-sokoban': ['level-picker', 'save-menu'],
        'game-square': ['over slot', 'level-picker'],
        'game-runner': ['over slot', 'settings-card'],
      };
      const missing = ['a file', 'won slot', 'home', ...wanted[tag]].filter(
        (is) => !seen.includes(is),
      );
      assert.deepEqual([missing, page.problems], [[], []]);
      assert.ok((await page.evaluate(() => window.codes)).includes('chunk-failed'));
    });

    it('say when they fail, and come under another URL on the next try', async (test) => {
      const { options, requests } = await hostWith(
        test,
        tag,
        (url) => url.includes('?') || notFound(),
      );
      const page = await site.open(tag, markup('lang="de"'), options);
      await partOf(page, 'notice');
      assert.equal(await search(page, tag), false);
      assert.deepEqual(await page.evaluate(() => window.codes), ['chunk-failed', 'chunk-failed']);
      assert.equal(await search(page, tag), true);
      await page.$eval(tag, (game) => (game.lang = 'de'));
      await partOf(page, 'frame', '[lang=de]');
      assert.equal(new Set(requests).size, 4);
      assert.deepEqual([requests.length, page.problems], [4, []]);
    });

    it('leave a first file with a query to be fetched once', async (test) => {
      const { options } = await hostWith(test, tag, () => {});
      const page = await site.open(tag, markup('lang="de"'), options);
      await callOn(page, tag, 'useEverything');
      const fetched = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      assert.equal(fetched.filter((url) => url.includes(`/${tag}.js`)).length, 1);
    });

    it('have a first file whose source map leads to the TypeScript', () => {
      for (const file of [`dist/cdn/${tag}.js`, `dist/cdn/${tag}.iife.js`]) {
        const map = JSON.parse(readFileSync(`${file}.map`, 'utf8'));
        const code = readFileSync(file, 'utf8');
        const before = code.slice(0, code.indexOf('"chunk-failed"')).split('\n');
        const found = new SourceMap(map).findEntry(before.length - 1, before.at(-1).length);
        const source = map.sourcesContent[map.sources.indexOf(found.originalSource)];
        assert.match(found.originalSource, /\.ts$/);
        assert.match(source.split('\n')[found.originalLine], /'chunk-failed'/);
      }
    });
  });
}

describe('a chunk that hangs', () => {
  const site = usePages();

  it('ends in chunk-failed, and the next try works', async (test) => {
    const hang = (url) => url.includes('?') || new Promise(() => {});
    const { options } = await hostWith(test, 'game-2048', hang);
    const page = await site.open('game-2048', '<game-2048></game-2048>', options);
    assert.equal(await search(page, 'game-2048'), false);
    assert.deepEqual(await page.evaluate(() => window.codes), ['chunk-failed']);
    assert.equal(await search(page, 'game-2048'), true);
  });
});
