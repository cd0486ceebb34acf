// The three servers differ only in port. So they are one site to the browser, which then neither
// partitions the frame's storage nor withholds its cookies: only the frame page's own guards do.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { serve } from '../../scripts/lib/static-server.mjs';
import { GAMES } from '../support/games.js';
import { clickPart, partOf, pressAll, stateOf, usePages } from './harness.mjs';

const TAG = 'game-2048';
const ROUND = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
const ROOMY = { width: 8, height: 8, seed: 'roomy' };

describe('a frame page', () => {
  const site = usePages();
  let games, blog, shop;
  before(async () => {
    [games, blog, shop] = await Promise.all([
      serve({ folders: { '/': 'site' } }),
      serve({}),
      serve({}),
    ]);
  });
  after(() => [games, blog, shop].forEach((server) => server.close()));

  async function openIn(parent, query, { name = '2048', attributes = '', prepare } = {}) {
    const src = `${games.origin}/frame/${name}.html?${new URLSearchParams(query)}`;
    const body = `<!doctype html><script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
      <iframe src="${src}" width="320" height="320" ${attributes}></iframe>`;
    parent.pages.set('/index.html', { body });
    const page = await site.newTab();
    await prepare?.(page);
    await page.goto(parent.origin);
    const frame = await (await page.$('iframe')).contentFrame();
    await partOf(frame, 'board');
    return { page, frame };
  }

  it('keeps a flag of its query on, whatever the value', async () => {
    const { frame } = await openIn(blog, { readonly: 'false', 'no-storage': 'false' });
    const flags = await frame.$eval(TAG, ({ readOnly, noStorage }) => [readOnly, noStorage]);
    assert.deepEqual(flags, [true, true]);
  });

  async function play({ page, frame }, keys = ROUND) {
    await clickPart(frame, 'stat');
    await pressAll(page, keys);
  }

  /** Messages arrive in order, so all that the frame has sent is here once its marker is. */
  async function heardBy({ page, frame }) {
    await frame.evaluate(() => parent.postMessage('marker', '*'));
    await page.waitForFunction(() => window.heard.includes('marker'), { polling: 10 });
    return page.evaluate(() => window.heard.slice(0, window.heard.indexOf('marker')));
  }

  /** The moves that a new frame in this parent starts with. */
  async function movesIn(...how) {
    const { page, frame } = await openIn(...how);
    const { moves } = await stateOf(frame, TAG);
    await page.close();
    return moves;
  }

  async function playAndLeave(...how) {
    const view = await openIn(...how);
    await play(view);
    assert.equal((await stateOf(view.frame, TAG)).moves, ROUND.length);
    await view.page.goto('about:blank');
  }

  for (const { tag, keys } of GAMES) {
    const name = tag.replace('game-', '');

    it(`passes the events of <${tag}> to the origin that it is given, and fits its frame`, async () => {
      const view = await openIn(blog, { origin: blog.origin }, { name });
      await play(view, keys);
      const heard = await heardBy(view);
      assert.deepEqual([heard[0].type, heard[0].detail.reason], ['game-change', 'restore']);
      assert.ok(heard.length > 2 && heard.every(({ detail }) => detail.game === name));
      const size = await view.frame.$eval('html', (html) => [html.scrollWidth, html.scrollHeight]);
      assert.deepEqual(size, [320, 320]);
    });

    it(`plays <${tag}> in a sandbox that allows only scripts`, async () => {
      const view = await openIn(
        blog,
        { origin: blog.origin },
        { name, attributes: 'sandbox="allow-scripts"' },
      );
      await play(view, keys);
      assert.ok((await heardBy(view)).length > 2);
    });
  }

  it('sends nothing with no origin, with another’s, or with a wildcard', async () => {
    for (const query of [
      {},
      ...[shop.origin, '*', '/', 'null', ''].map((origin) => ({ origin })),
    ]) {
      const view = await openIn(blog, { ...ROOMY, ...query, 'no-storage': '' });
      await play(view);
      assert.equal((await stateOf(view.frame, TAG)).moves, ROUND.length);
      assert.deepEqual(await heardBy(view), [], query.origin);
    }
  });

  it('sends an error with its code', async () => {
    const view = await openIn(blog, { origin: blog.origin, src: '/absent.2048' });
    await partOf(view.frame, 'notice');
    const { detail } = (await heardBy(view)).find(({ type }) => type === 'game-error');
    assert.equal(detail.error.code, 'fetch-failed');
  });

  it('takes only its listed options, and only plain colours', async () => {
    const junk = {
      onclick: 'x',
      style: 'color:red',
      id: 'x',
      'board-color': 'url(x)',
      radius: '1;a:b',
    };
    const { frame } = await openIn(blog, { ...junk, width: 5, 'accent-color': 'ffcc00' });
    const attributes = await frame.$eval(TAG, (game) => [
      game.getAttributeNames().sort(),
      game.getAttribute('style'),
    ]);
    assert.deepEqual(attributes, [
      ['keyboard', 'storage-key', 'style', 'width'],
      '--arcade-accent: #ffcc00; --arcade-accent-text: #000',
    ]);
  });

  it('fetches src without the player’s cookies', async () => {
    const cookies = [];
    games.pages.set(
      '/level.txt',
      (request) => (cookies.push(request.headers.cookie), { body: '; Public\n@F' }),
    );
    await site.context.setCookie({ name: 'session', value: 'secret', domain: '127.0.0.1' });
    const { frame } = await openIn(blog, { src: '/level.txt' }, { name: 'square' });
    await partOf(frame, 'board', '[aria-label$="2 by 1"]');
    // Any other request from the frame does carry them.
    await frame.evaluate(() =>
      Object.assign(new Image(), { src: '/level.txt' })
        .decode()
        .catch(() => {}),
    );
    assert.deepEqual(cookies, [undefined, 'session=secret']);
  });

  const withoutAncestorOrigins = (page) =>
    page.setRequestInterception(true).then(() =>
      page.on('request', async (request) => {
        if (!request.url().endsWith('/frame.js')) return request.continue();
        const script = await (await fetch(request.url())).text();
        assert.match(script, /location\.ancestorOrigins/);
        return request.respond({ body: script.replace('location.ancestorOrigins', 'undefined') });
      }),
    );

  for (const [how, prepare] of [
    ['its ancestors', undefined],
    ['the referrer', withoutAncestorOrigins],
  ]) {
    it(`resumes a game only under the parent that it was played in, told by ${how}`, async () => {
      const query = { ...ROOMY, origin: blog.origin, 'storage-key': 'mine' };
      await playAndLeave(blog, query, { prepare });
      assert.equal(await movesIn(shop, query, { prepare }), 0);
      assert.equal(await movesIn(blog, query, { prepare }), ROUND.length);
    });
  }

  it('stores nothing for a parent that hides its origin', async () => {
    await playAndLeave(blog, ROOMY, {
      prepare: withoutAncestorOrigins,
      attributes: 'referrerpolicy="no-referrer"',
    });
    const page = await site.newTab();
    await page.goto(`${games.origin}/icon.svg`);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });

  const keyOf = (frame, tag = TAG) => frame.$eval(tag, (game) => game.storageKey);
  const storageOf = (frame) => frame.evaluate(() => ({ ...localStorage }));
  const newKey = () => JSON.stringify(['frame', [blog.origin]]);
  /** As both releases wrote it, from `width` to `source` and then the limits. */
  const formerKey = (values, { origin } = blog) =>
    JSON.stringify(['frame', [origin], Object.assign(Array(10).fill(null), values)]);

  /** Runs `action` on an element under a storage key, in a page of the frames' origin. */
  async function underKey(tag, attributes, action) {
    games.pages.set('/plain.html', {
      body: `<!doctype html><script type="module" src="/cdn/${tag}.js"></script>`,
    });
    const page = await site.newTab();
    await page.goto(`${games.origin}/plain.html`);
    const game = await page.evaluateHandle(
      (tag, attributes) => {
        const game = document.createElement(tag);
        for (const entry of Object.entries(attributes)) game.setAttribute(...entry);
        return document.body.appendChild(game);
      },
      tag,
      attributes,
    );
    const result = await game.evaluate(action);
    await page.goto('about:blank');
    return result;
  }

  const playTwice = (game) => ['left', 'right'].forEach((way) => game.move(way));

  it('keeps the game when a target is added', async () => {
    await playAndLeave(blog, ROOMY);
    assert.equal(await movesIn(blog, { ...ROOMY, target: 512 }), ROUND.length);
  });

  for (const { tag } of GAMES) {
    for (const version of [1, 2]) {
      it(`moves all that <${tag}> stored in version ${version} under a former key`, async () => {
        const name = tag.replace('game-', '');
        const fixture = JSON.parse(readFileSync(`test/fixtures/${name}/storage-v${version}.json`));
        const stored = JSON.stringify(fixture.storage ?? fixture);
        const own = JSON.stringify(stored.includes('\\"fixture\\"') ? 'fixture' : 'pinned');
        const former = formerKey([]);
        const page = await site.newTab();
        await page.goto(`${games.origin}/icon.svg`);
        await page.evaluate(
          (entries) => entries.forEach((entry) => localStorage.setItem(...entry)),
          Object.entries(JSON.parse(stored)).map(([key, text]) => [
            key.replace(own, () => JSON.stringify(former)),
            text,
          ]),
        );
        // The runner's `finishable` comes whenever its search ends.
        const look = (game) => ({
          state: { ...game.state, finishable: null },
          data: game.exportData(),
        });
        const before = await underKey(tag, { 'storage-key': former }, look);

        const { frame } = await openIn(blog, {}, { name });
        assert.equal(await keyOf(frame, tag), newKey());
        const after = await frame.$eval(tag, look);
        assert.deepEqual(after.state, before.state);
        const merged = await frame.$eval(
          tag,
          (game, data) => game.importData(data).then(() => game.exportData()),
          before.data,
        );
        assert.equal(merged, after.data);
        assert.deepEqual(
          Object.keys(await storageOf(frame)).filter((key) => key.includes('null')),
          [],
        );
      });
    }
  }

  it('joins the former keys of one parent, and resumes each one’s game', async () => {
    const [wide, timed] = [
      { width: '5', seed: 'a', target: '512' },
      { seed: 'b', 'move-limit': '50' },
    ];
    const keys = [
      formerKey({ 0: '5', 2: 'a', 3: '512' }),
      formerKey({ 2: 'b', 10: '50', 11: null }),
      formerKey({ 2: 'c' }, shop),
      formerKey({ 2: 'd', 4: '1' }),
    ];
    const queries = [wide, timed, { seed: 'c' }, { seed: 'd', 'four-chance': '1' }];
    for (const [at, key] of keys.entries())
      await underKey(TAG, { ...queries[at], 'storage-key': key }, playTwice);

    const { frame } = await openIn(blog, {});
    assert.equal((await stateOf(frame, TAG)).moves, 0);
    const left = Object.keys(await storageOf(frame)).join();
    assert.deepEqual(
      keys.map((key) => left.includes(JSON.stringify(key))),
      [false, false, true, true],
    );
    for (const query of [{ width: 5, seed: 'a' }, timed, queries[3]])
      assert.equal(await movesIn(blog, query), 2);
    assert.equal(await movesIn(blog, queries[2]), 0);
    assert.equal(await movesIn(shop, queries[2]), 2);
  });

  it('keeps the key of a frame that names its own', async () => {
    const { frame } = await openIn(blog, { 'storage-key': 'mine', 'four-chance': 1 });
    assert.equal(await keyOf(frame), JSON.stringify(['frame', [blog.origin], 'mine']));
  });

  it('plays on under its former key until storage has room to move it', async () => {
    const former = formerKey({ 2: 'a' });
    await underKey(TAG, { seed: 'a', 'storage-key': former }, playTwice);
    await underKey(TAG, { 'no-storage': '' }, () => {
      for (let [text, size] = ['', 2 ** 23]; size >= 1; size /= 2) {
        try {
          localStorage.setItem('host', text + 'x'.repeat(size));
          text += 'x'.repeat(size);
        } catch {
          // Try half as much.
        }
      }
    });
    const { page, frame } = await openIn(blog, { seed: 'a' });
    assert.deepEqual([await keyOf(frame), (await stateOf(frame, TAG)).moves], [former, 2]);
    await frame.evaluate(() => localStorage.removeItem('host'));
    await page.close();
    const later = (await openIn(blog, { seed: 'a' })).frame;
    assert.deepEqual([await keyOf(later), (await stateOf(later, TAG)).moves], [newKey(), 2]);
  });

  it('takes a position, limits and no-cards', async () => {
    const query = {
      source: '2 . 4 / . 8 .',
      'move-limit': 9,
      'time-limit': 60,
      'no-cards': 'false',
    };
    const { frame } = await openIn(blog, query);
    const { cells, movesLeft, timeLeft } = await stateOf(frame, TAG);
    const noCards = await frame.$eval(TAG, (game) => game.noCards);
    assert.deepEqual([cells, movesLeft, timeLeft, noCards], [[2, 0, 4, 0, 8, 0], 9, 60, true]);
  });

  it('shares a link to its own page, which plays the replay', async () => {
    const view = await openIn(blog, { ...ROOMY, 'move-limit': 4, share: 'replay' });
    await play(view);
    // This frame is allowed neither the share sheet nor the clipboard.
    await clickPart(view.frame, 'share');
    const text = await (await partOf(view.frame, 'notice')).$eval('p', (p) => p.textContent);
    const link = text.split('\n').at(-1);
    assert.ok(link.startsWith(`${view.frame.url()}#replay=`), link);
    const friend = await site.newTab();
    await friend.goto(link);
    await partOf(friend, 'scrubber', '[max="4"]');
    await clickPart(friend, 'close');
    assert.equal(await friend.evaluate(() => location.href), view.frame.url());
  });

  it('keeps the games of different frames in one parent apart', async () => {
    await playAndLeave(blog, ROOMY);
    await playAndLeave(blog, { ...ROOMY, width: 7 });
    assert.equal(await movesIn(blog, { ...ROOMY, theme: 'dark' }), ROUND.length);
  });
});
