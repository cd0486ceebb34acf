import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import posthtml from 'posthtml';
import { filesAt } from '../../scripts/lib/files-at.mjs';
import { CATALOGUE } from '../../scripts/site/catalogue.mjs';
import { clickPart, partOf, pressAll, stateOf } from './harness.mjs';
import { SUB_PATH, textOf, useSite } from './site-harness.mjs';

const NAMES = Object.keys(CATALOGUE);
const PAGES = filesAt('site')
  .filter((file) => file.endsWith('.html'))
  .map((file) => file.slice('site/'.length));

/** The attributes of each of a page's elements. */
function attributesIn(path) {
  const found = [];
  const collect = (tree) => tree.walk((node) => (node.attrs && found.push(node.attrs), node));
  posthtml(collect).process(readFileSync(`site/${path}`, 'utf8'), { sync: true });
  return found;
}

describe('the site’s files', () => {
  const pages = new Map(PAGES.map((path) => [path, attributesIn(path)]));
  const metaOf = (path, key) =>
    pages.get(path).find(({ name, property }) => (name ?? property) === key)?.content;

  it('have no dead link or anchor, none that leaves their folder, and load nothing from elsewhere', () => {
    const root = `http://site${SUB_PATH}`;
    const isAlive = (link, from) => {
      const { origin, pathname, hash } = new URL(link, root + from);
      const path = decodeURIComponent((origin + pathname).slice(root.length));
      if (!(origin + pathname).startsWith(root) || !existsSync(`site/${path}`)) return false;
      return !hash || pages.get(path).some(({ id }) => id === decodeURIComponent(hash.slice(1)));
    };
    const isCitation = ({ href, rel }) => !rel && href?.startsWith('https://');
    const sections = JSON.parse(readFileSync('site/docs/search.json'));
    const links = [
      ...[...pages].flatMap(([from, all]) =>
        all.filter((each) => !isCitation(each)).map(({ href, src }) => [href ?? src, from]),
      ),
      ...sections.map(({ id }) => [id, 'docs/search.json']),
    ].filter(([link]) => link);
    assert.ok(links.length > 1000);
    assert.deepEqual(
      links.filter((link) => !isAlive(...link)),
      [],
    );
  });

  it('have a description and a link preview on each page that is passed on', () => {
    for (const path of PAGES.filter((each) => metaOf(each, 'robots') !== 'noindex')) {
      for (const key of ['description', 'og:title', 'og:description'])
        assert.ok(metaOf(path, key), `${path} has no ${key}`);
      assert.ok(existsSync(`site/${path.replace(/[^/]*$/, metaOf(path, 'og:image'))}`), path);
    }
  });
});

describe('the site, under a sub-path', () => {
  const site = useSite();

  it('opens on a 2048 that plays from the first key, with its code, on a laptop’s first screen', async () => {
    const page = await site.visit('', { width: 1280, height: 640 });
    await partOf(page, 'board');
    for (const selector of ['#game', '.hero pre', '.hero [download]']) {
      const { y, height } = await (await page.$(selector)).boundingBox();
      assert.ok(y + height <= 640, `${selector} ends at ${y + height}`);
    }
    await pressAll(page, ['ArrowLeft', 'ArrowRight']);
    assert.ok((await stateOf(page, '#game')).moves > 0);
    await page.$eval('.cards', (cards) => cards.scrollIntoView());
    for (const name of NAMES) await page.waitForSelector(`.cards game-${name}:defined`);
    assert.deepEqual(page.problems, []);
  });

  it('offers a zip in which the first page’s code plays, and states its true size', async () => {
    const home = await site.visit();
    const link = await home.$eval('[download]', ({ href }) => href);
    const files = unzipSync(new Uint8Array(await (await fetch(link)).arrayBuffer()));
    for (const [path, body] of Object.entries(files)) site.server.pages.set(`/${path}`, { body });
    const kb = Math.round(gzipSync(files['arcade/game-2048.js'], { level: 9 }).length / 1000);
    assert.equal(await textOf(home, '.cards .tag'), `<game-2048> ${kb} KB`);
    const code = await site.copyBy(home, '.hero .code button');
    await partOf(await site.open('game-2048', code, { script: '' }), 'tile');
  });

  for (const [query, attributes] of [
    ['', ''],
    ['?width=6&seed=a&share=replay&box-width=520', 'width="6" seed="a"'],
  ]) {
    it(`still has the game that was played at index.html${query} when that was a playground`, async () => {
      const page = await site.visit('docs/index.html');
      const address = new URL(`../index.html${query}`, page.url()).href;
      const body = `<script type="module" src="cdn/game-2048.js"></script>
        <game-2048 id="game" keyboard="page" share="replay" ${attributes}></game-2048>`;
      site.pages.set(`${SUB_PATH}index.html`, { body });
      await page.goto(address);
      site.pages.clear();
      await partOf(page, 'board');
      await pressAll(page, ['ArrowLeft', 'ArrowUp', 'ArrowRight']);
      const played = await stateOf(page, '#game');
      assert.ok(played.moves > 0);
      await page.goto('about:blank');
      const later = await site.visit(address);
      await later.waitForSelector('.hero #game:defined');
      assert.deepEqual(await stateOf(later, '#game'), played);
    });
  }

  const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

  async function violationsOn(page) {
    await page.evaluate(AXE);
    // A page for an iframe has its heading in the page around it.
    const enabled = !/\/(frame|examples)\/[^/]+$/.test(page.url());
    const { violations } = await page.evaluate((enabled) => {
      for (const fold of document.querySelectorAll('details')) fold.open = true;
      const rules = { 'page-has-heading-one': { enabled } };
      return window.axe.run({ iframes: false, resultTypes: ['violations'], rules });
    }, enabled);
    return violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html}`);
  }

  // The pages of the files that the manual links to differ only in their text, so one stands for all.
  for (const folder of [
    '.',
    'app',
    'docs',
    'docs/examples',
    'docs/files/demo/public',
    'edit',
    'frame',
    'play',
  ]) {
    it(`passes axe on each page in ${folder}/, and fits a 320 px phone`, async () => {
      const paths = PAGES.filter((path) => posix.dirname(path) === folder);
      const page = await site.visit(paths[0], { width: 320, height: 640 });
      for (const path of paths) {
        if (path !== paths[0]) await site.goTo(page, path);
        if (folder === 'frame') await partOf(page, 'board');
        page.problems.push(...(await violationsOn(page)));
        assert.equal(await page.$eval('html', (html) => html.scrollWidth), 320, path);
      }
      assert.deepEqual(page.problems, []);
    });
  }

  for (const path of ['index.html', '2048.html', 'docs/embedding.html', 'app/index.html']) {
    it(`passes axe on ${path} in the dark, on a desktop`, async () => {
      const page = await site.visit(path);
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
      await page.reload();
      assert.deepEqual(await violationsOn(page), []);
    });
  }

  it('shows each game’s controls and whole board on a phone on its side', async () => {
    for (const path of NAMES.flatMap((name) => [`${name}.html`, `app/${name}.html`])) {
      const page = await site.visit(path, { width: 667, height: 375 });
      const top = (await (await partOf(page, 'frame')).boundingBox()).y;
      const { y, height } = await (await partOf(page, 'board')).boundingBox();
      assert.ok(top >= 0 && y + height <= 375, `${path} ends at ${y + height}`);
    }
  });

  it('has a finished game to review', async () => {
    const page = await site.visit();
    await page.$eval('#reviewed', (game) => game.scrollIntoView());
    await clickPart(page, 'review');
    await partOf(page, 'review-screen');
  });

  it('has a picture for every tile of the branded game, up to its target', async () => {
    const page = await site.visit();
    const loaded = await page.$eval('#garden', ({ tiles }) =>
      Promise.all(
        Object.entries(tiles).map(async ([value, { image }]) => {
          await Object.assign(new Image(), { src: image }).decode();
          return Number(value);
        }),
      ),
    );
    assert.deepEqual(loaded, [2, 4, 8, 16, 32, 64, 128, 256]);
  });

  it('drives a bare board from the page’s own buttons', async () => {
    const page = await site.visit();
    for (const side of ['left', 'right', 'up', 'down']) await page.click(`[data-move=${side}]`);
    await page.click('#undo');
    const { score, moves, canRedo } = await stateOf(page, '#bare');
    assert.ok(canRedo);
    assert.equal(await textOf(page, '#score'), `Score ${score}, moves ${moves}`);
  });

  for (const id of ['#game', '#daily']) {
    it(`shares ${id} by a link that replays that game`, async () => {
      const page = await site.visit();
      await page.$eval(id, (game) => {
        navigator.share = async ({ url }) => (window.sharedLink = url);
        for (const direction of ['left', 'up', 'right', 'down']) game.move(direction);
        game.end();
      });
      await clickPart(page, 'share');
      const friend = await site.visit(await page.evaluate(() => window.sharedLink));
      const scrubber = await friend.waitForSelector(`${id} >>> [part~=scrubber]`, {
        visible: true,
      });
      const { moves } = await stateOf(page, id);
      assert.equal(await scrubber.evaluate(({ max }) => Number(max)), moves);
    });
  }
});
