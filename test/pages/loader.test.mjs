import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { BOARD, GAMES } from '../../scripts/lib/games.mjs';
import { partOf, usePages } from './harness.mjs';

const STYLES = '<link rel="stylesheet" href="/dist/cdn/placeholder.css">';
const LOADER = `${STYLES}<script type="module" src="/dist/cdn/arcade.js?v=2"></script>`;
const DIAGRAM = '<board-2048 source="2 . / . 4"></board-2048>';
const FAR = '<div style="height:5000px"></div>';

const defined = (page, tag) => page.waitForFunction((tag) => customElements.get(tag), {}, tag);

describe('arcade.js', () => {
  const site = usePages();

  /** `page.scripts` is what it has asked for, after the loader. It refuses them while `page.isDown`. */
  function open(body, { isDown = false, headers } = {}) {
    async function prepare(page) {
      Object.assign(page, { scripts: [], isDown });
      await page.setRequestInterception(true);
      page.on('request', (request) => {
        const [script] = /(?<=cdn\/)(game|board)-\w+\.js.*/.exec(request.url()) ?? [];
        if (script) page.scripts.push(script);
        return script && page.isDown ? request.abort() : request.continue();
      });
    }
    return site.open('', body, { script: LOADER, prepare, headers });
  }

  it('fetches only the script of a tag near the screen, once, until another comes near', async () => {
    const page = await open(`${DIAGRAM}${DIAGRAM}${FAR}<game-2048></game-2048>`);
    await partOf(page, 'tile');
    assert.deepEqual(page.scripts, ['board-2048.js?v=2']);
    await page.$eval('game-2048', (game) => scrollTo(0, game.offsetTop - 1.5 * innerHeight));
    await defined(page, 'game-2048');
    assert.deepEqual(page.scripts, ['board-2048.js?v=2', 'game-2048.js?v=2']);
    assert.deepEqual(page.problems, []);
  });

  for (const { tag } of [...GAMES, BOARD]) {
    it(`finds a <${tag}> that is added later, on a page with a strict policy`, async () => {
      const page = await open('<main></main>', {
        headers: { 'content-security-policy': "default-src 'self'" },
      });
      await page.$eval('main', (main, tag) => (main.innerHTML = `Text<p><${tag}></${tag}>`), tag);
      await partOf(page, 'board');
    });
  }

  for (const [when, attribute, act] of [
    [
      'is focused',
      'tabindex="0"',
      (page) => page.$eval('game-square', (game) => game.focus({ preventScroll: true })),
    ],
    ['may be tabbed to', '', (page) => page.keyboard.press('Tab')],
    ['is about to be printed', '', (page) => page.pdf()],
  ]) {
    it(`fetches the script of a far tag that ${when}`, async () => {
      const page = await open(`${DIAGRAM}${FAR}<game-square ${attribute}></game-square>`);
      await partOf(page, 'tile');
      assert.equal(page.scripts.length, 1);
      await act(page);
      await defined(page, 'game-square');
    });
  }

  it('shows a failure in the page’s language, tries again by itself, and leaves no trace', async () => {
    const page = await open('<game-2048 lang="de-AT"></game-2048>', { isDown: true });
    const button = await page.waitForSelector('.arcade-retry', { visible: true });
    assert.match(await button.evaluate((each) => each.textContent), /Erneut/);
    page.isDown = false;
    await partOf(page, 'tile');
    await page.waitForFunction(() => !document.querySelector('.arcade-retry'));
    assert.match(page.scripts.at(-1), /^game-2048\.js\?v=2&try=\d$/);
  });

  for (const [when, act] of [
    ['its button is pressed', (page) => page.click('.arcade-retry')],
    ['the connection is back', (page) => page.evaluate(() => dispatchEvent(new Event('online')))],
  ]) {
    it(`tries again when ${when}`, async () => {
      const page = await open(`<script>setTimeout = () => {}</script>${DIAGRAM}`, { isDown: true });
      await page.waitForSelector('.arcade-retry', { visible: true });
      page.isDown = false;
      await act(page);
      await partOf(page, 'tile');
    });
  }
});

describe('a waiting tag', () => {
  const site = usePages();
  const define = (page, tag) =>
    page.evaluate((tag) => import(`/dist/cdn/${tag}.js`).then(() => {}), tag);

  for (const { tag } of GAMES) {
    it(`shows an empty board as large as that of <${tag}>`, async () => {
      const page = await site.open(tag, `<${tag} style="width:360px"></${tag}>`, {
        script: STYLES,
      });
      const empty = await page.$eval(tag, (game) => {
        const { width, height, backgroundColor } = getComputedStyle(game, '::after');
        return { width: parseFloat(width), height: parseFloat(height), backgroundColor };
      });
      await define(page, tag);
      const board = await (await partOf(page, 'board')).boundingBox();
      assert.notEqual(empty.backgroundColor, 'rgba(0, 0, 0, 0)');
      for (const side of ['width', 'height'])
        assert.ok(Math.abs(empty[side] - board[side]) < 8, side);
    });
  }

  it('keeps the room of a board, shows its <pre>, and hides its answer', async () => {
    const body = `${DIAGRAM}<board-2048 answer="R"><pre>2 .\n. .</pre><p slot="right">Yes</p></board-2048>`;
    const page = await site.open('', body, { script: STYLES });
    const heightsOf = (selector) =>
      page.$$eval(selector, (all) => all.map((each) => each.offsetHeight));
    assert.deepEqual(await heightsOf('pre, p'), [300, 0]);
    const before = await heightsOf('board-2048');
    await define(page, 'board-2048');
    assert.deepEqual(await heightsOf('board-2048'), before);
  });
});

describe('many boards', () => {
  const site = usePages();

  it('wait their turns in their own room, and all draw for printing', async () => {
    const page = await site.open(
      'board-2048',
      `<script>setTimeout = () => {}</script>${DIAGRAM.repeat(3)}`,
    );
    const look = () =>
      page.$$eval('board-2048', (all) =>
        all.map(
          (board) =>
            `${board.offsetHeight} ${board.shadowRoot.querySelectorAll('[part~=tile]').length}`,
        ),
      );
    assert.deepEqual(await look(), ['300 2', '300 0', '300 0']);
    await page.evaluate(() => {
      addEventListener('afterprint', () => (window.printed = document.body.lastChild.hasUpdated));
    });
    await page.pdf();
    assert.equal(await page.evaluate(() => window.printed), true);
    assert.deepEqual(await look(), ['300 2', '300 2', '300 2']);
  });
});

describe('the boards of docs/articles.md', () => {
  const site = usePages();
  const [, line, quiz] = readFileSync('docs/articles.md', 'utf8').match(
    /^<board-2048[^]*?<\/board-2048>/gm,
  );
  const corner = (page) => page.$$eval('>>> [role=gridcell]', (cells) => cells[12].ariaLabel);

  it('step as their captions say', async () => {
    const page = await site.open('board-2048', line);
    for (const [caption, tile] of [
      [/out of its corner/, 'empty'],
      [/brings it back/, '256'],
      [/tidies/, '256'],
    ]) {
      await (await partOf(page, 'next')).click();
      assert.match(await page.$eval('ol', (list) => list.innerText), caption);
      assert.equal(await corner(page), tile);
    }
  });

  it('have a right answer and a wrong one', async () => {
    const page = await site.open('board-2048', quiz);
    await (await partOf(page, 'board')).click();
    for (const [key, slot] of [
      ['ArrowRight', 'wrong'],
      ['ArrowLeft', 'right'],
    ]) {
      await page.keyboard.press(key);
      await page.waitForSelector(`[slot=${slot}]`, { visible: true });
    }
    assert.equal(await corner(page), '256');
  });
});
