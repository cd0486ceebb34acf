import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GAMES } from '../support/games.js';
import { clickPart, partOf, pressAll, stateOf } from './harness.mjs';
import { DESKTOP, fill, PHONE, textOf, useSite, valueOf, waitForText } from './site-harness.mjs';

const LOOKS = { theme: 'dark', lang: 'de', 'background-color': '#203040', 'box-width': '400' };
/** Options to choose, and what `state` or the element then shows. */
const CHOICES = {
  'game-2048': [
    { width: '6', seed: 'a"b&<c>', 'move-limit': '40', share: 'run' },
    { width: 6, seed: 'a"b&<c>', moveLimit: 40, share: 'run' },
  ],
  'game-sokoban': [{ source: '; <b>\n######\n#    #\n# @$.#\n######' }, { title: '<b>' }],
  'game-square': [
    { source: '; Own\n  ...\n  .@.\n...F', seed: '7' },
    { title: 'Own', seed: '7' },
  ],
  'game-runner': [
    { source: '\n.......................f\nbbbbbbbbbbbbbbbbbbbbbbbbb', skin: 'cat' },
    { map: null, skin: 'cat', finishable: true },
  ],
};

async function choose(page, options) {
  for (const [name, value] of Object.entries(options)) await fill(page, `[name=${name}]`, value);
}

/** Clicks a box, after opening its fold. */
async function toggle(page, selector) {
  const summary = await page.$(`details:not([open]):has(${selector}) > summary`);
  await summary?.click();
  await page.click(selector);
}

const tagInCode = async (page) => (await textOf(page, '#code')).split('\n').at(-1);

const frameIn = async (page) => (await page.waitForSelector('iframe')).contentFrame();

/** `frame` is a page or an iframe in it. */
async function waitForGame(frame, tag, expected) {
  const shows = (tag, expected) => {
    const game = document.querySelector(tag);
    return Object.entries(expected).every(
      ([name, value]) => game?.state && (name in game.state ? game.state : game)[name] === value,
    );
  };
  await frame.waitForFunction(shows, { polling: 20 }, tag, expected);
}

/** The place, size and colours of everything that a game draws around its pieces. */
async function looksOf(frame, lang = 'en') {
  return (await partOf(frame, 'frame', `[lang=${lang}]`)).evaluate((box) => {
    const { x, y } = box.getBoundingClientRect();
    const parts = box.querySelectorAll('[part~=stat], [part~=button], [part~=board]');
    return [box, ...parts].map((part) => {
      const { left, top, width, height } = part.getBoundingClientRect();
      const { backgroundColor, color, borderRadius } = getComputedStyle(part);
      const place = [left - x, top - y, width, height].map(Math.round).join();
      return [part.getAttribute('part'), place, backgroundColor, color, borderRadius].join(' ');
    });
  });
}

describe('the playground', () => {
  const site = useSite();
  const paste = (tag, code, viewport = DESKTOP) =>
    site.open(tag, code, { script: '', prepare: (tab) => tab.setViewport(viewport) });

  for (const { tag, keys, progress } of GAMES) {
    const path = `${tag.replace('game-', '')}.html`;
    const [options, expected] = CHOICES[tag];

    it(`gives code for <${tag}> that matches the preview as it starts, at any size of window`, async () => {
      const playground = await site.visit(path);
      const page = await paste(tag, await textOf(playground, '#code'));
      for (const [width, height] of [
        [1920, 1080],
        [1060, 700],
        [900, 700],
        [667, 375],
        [360, 700],
      ]) {
        const looks = [];
        for (const tab of [playground, page]) {
          await tab.bringToFront();
          await tab.setViewport({ width, height });
          looks.push(await looksOf(tab));
        }
        assert.deepEqual(looks[1], looks[0], `at ${width} × ${height}`);
      }
    });

    for (const format of ['module', 'classic', 'frame']) {
      it(`copies ${format} code for <${tag}> that looks and plays as the preview, on another origin`, async () => {
        const gameIn = (tab) => (format === 'frame' ? frameIn(tab) : tab);
        const playground = await site.visit(path);
        await choose(playground, { ...options, ...LOOKS });
        await toggle(playground, '[name=controls][value=menu]');
        await playground.click(`[name=format][value=${format}]`);
        const preview = await gameIn(playground);
        await waitForGame(preview, tag, expected);
        const previewed = await looksOf(preview, 'de');
        assert.match(previewed[0], /^frame 0,0,400,\d+ rgb\(32, 48, 64\)/);
        assert.ok(!previewed.some((part) => part.includes('menu')));
        const code = await site.copyBy(playground, '#copy');
        assert.deepEqual(playground.problems, []);

        const page = await paste(tag, code);
        const pasted = await gameIn(page);
        await waitForGame(pasted, tag, expected);
        assert.deepEqual(await looksOf(pasted, 'de'), previewed);
        if (format === 'frame') {
          const game = await (await partOf(pasted, 'frame')).boundingBox();
          const frame = await (await page.$('iframe')).boundingBox();
          assert.ok(frame.width === game.width && frame.height - game.height <= 1);
          await clickPart(pasted, 'stat');
        }
        await pressAll(page, keys.slice(0, 2));
        assert.ok(progress({ state: await stateOf(pasted, tag) }) > 0);
        assert.deepEqual(page.problems, []);
      });
    }

    it(`shows the colours of <${tag}> in its swatches, in both themes`, async () => {
      const page = await site.visit(path);
      for (const theme of ['dark', 'light']) {
        await choose(page, { theme });
        await page.waitForSelector(`#game >>> .theme-${theme}`, { visible: true });
        const pairs = await page.$$eval('[type=color]', (swatches) => {
          const root = document.querySelector('#game').shadowRoot;
          const probe = root
            .querySelector('[part~=frame]')
            .appendChild(document.createElement('i'));
          const computed = (color) => ((probe.style.color = color), getComputedStyle(probe).color);
          const behind = (part) => getComputedStyle(root.querySelector(part)).backgroundColor;
          const shown = {
            'accent-color': computed('var(--_accent)'),
            'background-color': behind('[part~=frame]'),
            'board-color': behind('[part~=board]'),
          };
          return swatches.map(({ name, value }) => [computed(value), shown[name]]);
        });
        for (const [swatch, shown] of pairs) assert.equal(swatch, shown);
        assert.doesNotMatch(await tagInCode(page), /--arcade/);
      }
    });
  }

  it('leaves the keys to a click in both, when told to', async () => {
    const playground = await site.visit('2048.html');
    await toggle(playground, '[name=keyboard]');
    assert.equal(await playground.$('#game[keyboard]'), null);
    assert.doesNotMatch(await tagInCode(playground), /keyboard/);
  });

  it('gives an iframe whose events reach the listener that comes with it', async () => {
    const playground = await site.visit('sokoban.html');
    await playground.click('[name=format][value=frame]');
    await fill(playground, '#site input', 'my site');
    await waitForText(playground, '#advice', /not a site’s address/);
    await fill(playground, '#site input', `${site.server.origin}/a/page`);
    await frameIn(playground);
    const page = await paste('game-sokoban', await site.copyBy(playground, '#copy'));
    const logged = new Promise((resolve) => {
      page.on('console', (line) => line.text().startsWith('game-move') && resolve(line.args()[1]));
    });
    await clickPart(await frameIn(page), 'stat');
    await pressAll(page, ['ArrowUp']);
    assert.equal((await (await logged).jsonValue()).direction, 'up');
  });

  it('gives a listener that hears a sandboxed frame, with its game-data, and no other', async () => {
    const playground = await site.visit('sokoban.html');
    await playground.click('[name=format][value=frame]');
    await fill(playground, '#site input', site.server.origin);
    await frameIn(playground);
    const code = await site.copyBy(playground, '#copy');
    const page = await paste('game-sokoban', code.replace('<iframe', '$& sandbox="allow-scripts"'));
    const frame = await frameIn(page);
    await page.evaluate(async () => {
      window.heard = [];
      console.log = (type) => window.heard.push(type);
      const other = document.createElement('iframe');
      other.sandbox = 'allow-scripts';
      other.srcdoc = `<script>parent.postMessage({ type: 'other', detail: { game: 'sokoban' } }, '*')</script>`;
      document.body.append(other);
      await new Promise((resolve) => {
        addEventListener('message', ({ data }) => data.type === 'other' && resolve());
      });
    });
    await clickPart(frame, 'stat');
    await pressAll(page, ['ArrowUp']);
    await page.waitForFunction(() => window.heard.includes('game-data'));
    const heard = await page.evaluate(() => window.heard);
    assert.deepEqual([heard.includes('game-move'), heard.includes('other')], [true, false]);
  });

  it('says so when a number is out of range', async () => {
    const page = await site.visit('2048.html');
    await choose(page, { width: '9' });
    await waitForText(page, '#problems', /^“Width” takes a whole number from 2 to 8\./);
    assert.doesNotMatch(await tagInCode(page), / width=/);
    await choose(page, { width: '8' });
    assert.equal(await textOf(page, '#problems'), '');

    const linked = await site.visit('sokoban.html?level=99');
    await waitForText(linked, '#problems', /^“Level” takes a whole number from 1 to 30\./);
    await waitForGame(linked, '#game', { level: 1 });
    assert.doesNotMatch(await tagInCode(linked), /level/);
  });

  it('lets a player open other levels, and says that the code lacks them', async () => {
    const page = await site.visit('sokoban.html?level=5');
    await waitForGame(page, '#game', { level: 5 });
    await page.$eval('#game', (game) => game.load(new Blob(['#####\n#@$.#\n#####'])));
    await waitForText(page, '#other-levels', /not in the code/);
    await waitForGame(page, '#game', { levelCount: 1 });
    assert.match(await tagInCode(page), /level="5"/);
    await choose(page, { level: '6' });
    await waitForGame(page, '#game', { level: 6, levelCount: 30 });
    await waitForText(page, '#other-levels', /^$/);
  });

  it('takes a level’s number after the day’s board', async () => {
    const page = await site.visit('square.html?seed=daily');
    await waitForGame(page, '#game', { levelCount: 1 });
    assert.equal(await textOf(page, '#other-levels'), '');
    await choose(page, { level: '3' });
    await waitForGame(page, '#game', { level: 3 });
  });

  it('fills an iframe with a wide board', async () => {
    for (const [width, height] of [
      [6, 3],
      [8, 4],
      [4, 2],
    ]) {
      const page = await site.visit(`2048.html?width=${width}&height=${height}`);
      const tagSize = await (await partOf(page, 'board')).boundingBox();
      await page.click('[name=format][value=frame]');
      const frame = await frameIn(page);
      await frame.waitForSelector('.wide');
      const framedSize = await (await partOf(frame, 'board')).boundingBox();
      assert.equal(Math.round(framedSize.width), Math.round(tagSize.width));
    }
  });

  it('keeps the sound that the player has turned on across a reload', async () => {
    const page = await site.visit('runner.html?muted');
    await clickPart(page, 'music');
    await page.waitForFunction(() => !location.search.includes('muted'));
    await page.reload();
    await waitForGame(page, '#game', { muted: false });
  });

  it('follows a resize into the form and the code, keeps them across a reload, and resets both', async () => {
    const page = await site.visit('2048.html');
    const first = await tagInCode(page);
    await choose(page, { width: '6' });
    await clickPart(page, 'size');
    await pressAll(page, ['ArrowLeft', 'ArrowRight']);
    await choose(page, { theme: 'dark' });
    const played = await stateOf(page, '#game');
    assert.ok(played.moves > 0);
    await page.reload();
    await waitForText(page, '#code', /<game-2048 width="5" .*theme="dark"/);
    assert.deepEqual(
      [await valueOf(page, '[name=width]'), (await stateOf(page, '#game')).width],
      ['5', 5],
    );
    await page.click('#reset');
    const { width, moves } = await stateOf(page, '#game');
    assert.deepEqual([width, moves, await tagInCode(page)], [4, 0, first]);
  });

  it('keeps the player’s skin through a change of map, and shows it in the code', async () => {
    const first = await site.visit('runner.html');
    await clickPart(first, 'menu', 'settings');
    await (await partOf(first, 'field', '[name=skin]')).select('cat');
    await waitForText(first, '#code', /skin="cat"/);
    await choose(first, { map: 'rooftops' });
    await waitForGame(first, '#game', { map: 'rooftops', skin: 'cat' });

    const page = await site.visit(first.url());
    await waitForText(page, '#code', /skin="cat"/);
    await choose(page, { skin: 'smile' });
    await waitForGame(page, '#game', { skin: 'smile' });
    await choose(page, { skin: 'robot', map: 'thicket' });
    await page.click('#reset');
    await waitForGame(page, '#game', { map: 'first-steps', skin: 'smile' });
  });

  it('turns practice off again after a run with it', async () => {
    const page = await site.visit('runner.html');
    await toggle(page, '[name=practice]');
    await page.$eval('#game', (game) => game.start());
    await toggle(page, '[name=practice]');
    await waitForGame(page, '#game', { practice: false, status: 'ready' });
  });

  it('keeps a long map in the fragment, for itself and for an iframe', async () => {
    const page = await site.visit('runner.html');
    await choose(page, { source: `${'.'.repeat(20_000)}f\n${'b'.repeat(20_010)}` });
    assert.ok(page.url().length < 500);
    await page.reload();
    await waitForGame(page, '#game', { map: null });
    await page.click('[name=format][value=frame]');
    await waitForGame(await frameIn(page), 'game-runner', { map: null });
    assert.deepEqual(page.problems, []);
  });

  it('neither shows nor changes what a visitor has stored', async () => {
    const player = await site.visit('app/runner.html');
    await clickPart(player, 'music', 'menu', 'settings');
    await (await partOf(player, 'field', '[name=skin]')).select('cat');
    await (await partOf(player, 'field', '[name=map]')).select('thicket');
    await player.goto(new URL('../icon.svg', player.url()).href);
    const stored = () => player.evaluate(() => ({ ...localStorage }));
    const before = await stored();
    assert.match(Object.values(before).join(), /cat/);

    const page = await site.visit('runner.html');
    await choose(page, { background: 'city' });
    await waitForGame(page, '#game', { background: 'city', skin: 'smile', muted: false });
    await clickPart(page, 'music', 'play');
    await page.click('#reset');
    await page.goto('about:blank');
    assert.deepEqual(await stored(), before);
  });

  it('puts the preview’s practice speed in the code', async () => {
    const page = await site.visit('runner.html');
    await clickPart(page, 'menu', 'settings');
    await (await partOf(page, 'field', '[name=speed]')).select('0.5');
    await waitForText(page, '#code', /<game-runner speed="0.5" practice /);
  });

  for (const [what, source] of [
    ['a built-in map', ''],
    ['the code’s own', '.....f\nbbbbbbb'],
  ]) {
    it(`says that the code lacks a map that is opened in place of ${what}`, async () => {
      const page = await site.visit('runner.html');
      await choose(page, { source });
      await waitForGame(page, '#game', { finishable: true });
      assert.equal(await textOf(page, '#other-levels'), '');
      await page.$eval('#game', (game) => game.load(new Blob(['........f\nbbbbbbbbbb'])));
      await waitForText(page, '#other-levels', /map is not in the code/);
      await page.click('#reset');
      await waitForText(page, '#other-levels', /^$/);
    });
  }

  it('names the winning tile that the board has', async () => {
    const page = await site.visit('2048.html');
    await waitForText(page, '[name=target] :checked', /^2048 /);
    await choose(page, { width: '3', height: '3' });
    await waitForText(page, '[name=target] :checked', /^512 /);
  });

  it('hands its colours and language to the editor', async () => {
    const page = await site.visit('sokoban.html');
    await choose(page, { lang: 'de', 'accent-color': '#2f6b2f', level: '7' });
    const query = new URL(await page.$eval('#edit', ({ href }) => href)).searchParams;
    assert.deepEqual(
      ['lang', 'accent-color', 'level'].map((name) => query.get(name)),
      ['de', '#2f6b2f', null],
    );
  });

  for (const name of ['2048', 'square']) {
    it(`gives ${name} a time zone and a pace, in an iframe too, and refuses a wrong zone`, async () => {
      const page = await site.visit(`${name}.html`);
      await choose(page, { 'time-zone': 'Mars/Olympus' });
      await waitForText(page, '#problems', /takes a name such as/);
      assert.doesNotMatch(await tagInCode(page), /time-zone/);
      await choose(page, { 'time-zone': 'Asia/Tokyo', animation: 'off' });
      const expected = { timeZone: 'Asia/Tokyo', animation: 'off' };
      await waitForGame(page, '#game', expected);
      await page.click('[name=format][value=frame]');
      await waitForGame(await frameIn(page), `game-${name}`, expected);
    });
  }

  it('keeps the preview in view on a phone, clear of the field in use', async () => {
    const page = await site.visit('2048.html', PHONE);
    await partOf(page, 'board');
    await page.$eval('#reset', (button) => button.scrollIntoView());
    await page.$eval('[name=seed]', (field) => field.scrollIntoView({ block: 'nearest' }));
    await page.waitForFunction(() => {
      const [game, field] = ['#game', '[name=seed]'].map((each) =>
        document.querySelector(each).getBoundingClientRect(),
      );
      return scrollY > 300 && game.top >= -1 && game.height > 250 && game.bottom <= field.top;
    });
  });

  for (const { tag } of GAMES) {
    it(`gives an iframe of <${tag}> that leaves no gap on a phone, and fits one on its side`, async () => {
      const playground = await site.visit(`${tag.replace('game-', '')}.html`);
      await playground.click('[name=format][value=frame]');
      await partOf(await frameIn(playground), 'board');
      const page = await paste(tag, await textOf(playground, '#code'));
      const frame = await frameIn(page);
      const boxesAt = async (width, height) => {
        await page.setViewport({ width, height });
        const box = await (await page.$('iframe')).boundingBox();
        await frame.waitForFunction(
          ({ width, height }) => Math.abs(innerWidth - width) + Math.abs(innerHeight - height) < 2,
          { polling: 20 },
          box,
        );
        return [box, await (await partOf(frame, 'frame')).boundingBox()];
      };
      for (const width of [360, 390, 430]) {
        const [box, game] = await boxesAt(width, 800);
        assert.equal(game.width, width - 16);
        assert.ok(
          Math.abs(box.height - game.height) < 12,
          `${box.height - game.height} px at ${width}`,
        );
      }
      const [box, game] = await boxesAt(740, 360);
      assert.ok(box.height <= 360 && game.height <= box.height, `${game.height} in ${box.height}`);
    });
  }

  it('gives an iframe whose events reach an address that was typed with no scheme', async () => {
    const playground = await site.visit('2048.html');
    await playground.click('[name=format][value=frame]');
    await fill(playground, '#site input', `${new URL(site.server.origin).host}/games`);
    await frameIn(playground);
    const page = await paste('game-2048', await textOf(playground, '#code'));
    await page.evaluate(() =>
      addEventListener('message', ({ data }) => (window[data.type] = true)),
    );
    await clickPart(await frameIn(page), 'stat');
    await pressAll(page, ['ArrowLeft', 'ArrowRight']);
    await page.waitForFunction(() => window['game-move']);
  });

  it('gives code for <board-2048> that steps through its line as the preview does', async () => {
    const playground = await site.visit('board-2048.html');
    await choose(playground, { source: '2 2 / . 4', line: 'R D' });
    await playground.reload();
    await clickPart(playground, 'next');
    await waitForText(playground, '#events', /board-step step: 1/);
    const page = await paste('board-2048', await textOf(playground, '#code'));
    await clickPart(page, 'next');
    const shown = ({ source, step }) => [source, step];
    assert.deepEqual(await page.$eval('board-2048', shown), ['2 2 / . 4', 1]);
    assert.deepEqual([...playground.problems, ...page.problems], []);
  });
});
