// What readers use to see a page, and what teams use to test one.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { inflateSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/lib/find-chromium.mjs';
import { GAMES } from '../support/games.js';
import { partOf, usePages } from './harness.mjs';

const PHONE = { width: 360, height: 900 };
const TILES = '2 4 8 16 / 32 64 128 256 / 512 1024 2048 4096 / . . 16384 131072';
const WIDE_TILES = `2 16 128 1024 8192 16384 131072 . ${'/ . . . . . . . . '.repeat(7)}`;
const ATTRIBUTES = { 'game-2048': `source="${TILES}"`, 'game-square': 'level="5"' };
const CALM = { name: 'prefers-reduced-motion', value: 'reduce' };

const markupOf = (tag, more = '') => `<${tag} ${more} ${ATTRIBUTES[tag] ?? ''}></${tag}>`;

function luminanceOf(color) {
  const [red, green, blue] = color.map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrastOf(colors) {
  const luminances = colors.map(luminanceOf);
  return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
}

/** The colours on the screen in an element's box, less `margin` of it on each side. */
async function pixelsOf(page, element, margin = 0) {
  const { x, y, width, height } = await element.boundingBox();
  const kept = 1 - 2 * margin;
  const clip = {
    x: x + width * margin,
    y: y + height * margin,
    width: width * kept,
    height: height * kept,
  };
  const png = await page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false });
  const bytes = await page.evaluate(async (png) => {
    const file = new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]);
    const picture = await createImageBitmap(file);
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    context.drawImage(picture, 0, 0);
    return context.getImageData(0, 0, picture.width, picture.height).data.join();
  }, png);
  const numbers = bytes.split(',').map(Number);
  return Array.from({ length: numbers.length / 4 }, (_, at) => numbers.slice(4 * at, 4 * at + 3));
}

const boardPixels = async (page) => pixelsOf(page, await partOf(page, 'board'), 0.03);

function assertAlike(pixels, expected) {
  const differs = (color, at) => color.some((byte, hue) => Math.abs(byte - expected[at][hue]) > 24);
  const share = pixels.filter(differs).length / pixels.length;
  assert.ok(share < 0.02, `${Math.round(share * 100)}% of the board differs.`);
}

/** The colours that a PDF fills shapes with. */
function fillsIn(pdf) {
  const file = Buffer.from(pdf).toString('latin1');
  const streams = [...file.matchAll(/FlateDecode[^>]*>> stream\n([^]*?)\nendstream/g)];
  const drawing = streams.map(([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1'))).join('\n');
  return [...new Set(drawing.match(/[\d.]+ [\d.]+ [\d.]+ rg/g))].sort();
}

/** Runs in the page. The labels of tiles whose text reaches out of the tile. */
function cutLabels(game) {
  const range = new Range();
  return [...game.shadowRoot.querySelectorAll('[part~=tile], [part~=badge]')]
    .filter((tile) => {
      const text = document.createTreeWalker(tile, NodeFilter.SHOW_TEXT).nextNode();
      range.selectNodeContents(text);
      const [ink, box] = [range, tile].map((each) => each.getBoundingClientRect());
      return ink.width > box.width + 1;
    })
    .map((tile) => tile.textContent);
}

describe("readers' aids", () => {
  const site = usePages();

  async function open(tag, body, { scheme = 'light', prepare } = {}) {
    const page = await site.open(tag, body, {
      async prepare(page) {
        await page.setViewport(PHONE);
        await page.emulateMediaFeatures([CALM, { name: 'prefers-color-scheme', value: scheme }]);
        await prepare?.(page);
      },
    });
    await partOf(page, 'board');
    return page;
  }

  describe('printing with backgrounds off', () => {
    for (const { tag } of GAMES) {
      it(`leaves out nothing of <${tag}>`, async () => {
        const page = await open(tag, markupOf(tag));
        const fills = fillsIn(await page.pdf({ printBackground: true }));
        assert.ok(fills.length > 3);
        assert.deepEqual(fillsIn(await page.pdf({ printBackground: false })), fills);
      });
    }
  });

  describe('Dark Reader', () => {
    for (const { tag } of GAMES) {
      it(`shows <${tag}> with its own dark board, and with buttons`, async () => {
        const expected = await boardPixels(await open(tag, markupOf(tag), { scheme: 'dark' }));
        const page = await open(tag, markupOf(tag));
        await page.addScriptTag({ url: '/node_modules/darkreader/darkreader.js' });
        await page.evaluate(() => window.DarkReader.enable({}));
        await page.waitForFunction(
          (tag) => document.querySelector(tag).shadowRoot.adoptedStyleSheets.length > 1,
          {},
          tag,
        );
        assertAlike(await boardPixels(page), expected);
        const button = await partOf(page, 'button');
        const fill = await button.evaluate((each) => getComputedStyle(each).backgroundColor);
        assert.match(fill, /^rgb\(/);
      });
    }
  });

  describe("Chrome's forced dark mode", () => {
    const force = async (page) =>
      (await page.createCDPSession()).send('Emulation.setAutoDarkModeOverride', { enabled: true });

    for (const { tag } of GAMES) {
      it(`leaves a light <${tag}> as it is, on a dark system`, async () => {
        const markup = markupOf(tag, 'theme="light"');
        const frameOf = async (page) => pixelsOf(page, await partOf(page, 'frame'), 0.03);
        const page = await open(tag, markup, { scheme: 'dark' });
        const expected = await frameOf(page);
        await force(page);
        assertAlike(await frameOf(page), expected);
      });
    }

    for (const theme of ['light', 'dark']) {
      it(`leaves the numbers of a ${theme} 2048 clear, on a light system`, async () => {
        const page = await open('game-2048', markupOf('game-2048', `theme="${theme}"`));
        await force(page);
        const tiles = await page.$$('>>> [part~=tile]');
        assert.equal(tiles.length, 14);
        for (const tile of tiles) {
          const contrast = contrastOf(await pixelsOf(page, tile, 0.2));
          assert.ok(contrast >= 4.5, await tile.evaluate((each) => each.textContent));
        }
      });
    }
  });

  describe('larger text', () => {
    const browsers = {};
    const SETTINGS = {
      'text at 200%': 'defaultFontSize=32',
      'a least font size of 20 px': 'minimumFontSize=20',
    };
    before(async () => {
      for (const [name, setting] of Object.entries(SETTINGS)) {
        const args = [...CHROMIUM_ARGS, `--blink-settings=${setting}`];
        browsers[name] = await puppeteer.launch({ executablePath: await findChromium(), args });
      }
    });
    after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

    async function openWith(name, tag, body) {
      const script = `<script type="module" src="/dist/cdn/${tag}.js"></script>`;
      site.server.pages.set('/large.html', { body: `<!doctype html>${script}${body}` });
      const page = await browsers[name].newPage();
      await page.setViewport(PHONE);
      await page.goto(`${site.server.origin}/large.html`);
      await partOf(page, 'board');
      const size = await page.$eval('body', (body) => getComputedStyle(body).fontSize);
      assert.ok(parseFloat(size) >= 20, 'The setting is not in force.');
      return page;
    }

    for (const name of Object.keys(SETTINGS)) {
      it(`keeps every number, label and badge whole, with ${name}`, async () => {
        const games = [TILES, WIDE_TILES].map((each) => `<game-2048 source="${each}"></game-2048>`);
        const page = await openWith(name, 'game-2048', games.join(''));
        for (const game of await page.$$('game-2048')) {
          assert.deepEqual(await game.evaluate(cutLabels), []);
          await game.evaluate((game) => {
            const image = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
            game.tiles = { 2: 'Sprout', 1024: { image, badge: true } };
            return game.updateComplete;
          });
          assert.deepEqual(await game.evaluate(cutLabels), []);
        }
      });

      for (const { tag } of GAMES) {
        it(`keeps the board of <${tag}> on the screen and clear of its help, with ${name}`, async () => {
          const page = await openWith(name, tag, `<${tag}></${tag}>`);
          const board = await (await partOf(page, 'board')).boundingBox();
          const help = await (await page.waitForSelector('>>> .caption')).boundingBox();
          assert.ok(board.width > 240 && board.x + board.width <= PHONE.width);
          assert.ok(help.y >= board.y + board.height);
          const width = await page.$eval('html', ({ scrollWidth }) => scrollWidth);
          assert.equal(width, PHONE.width);
        });
      }
    }
  });

  describe("Square on a page's own --arcade-board", () => {
    const BOARDS = { light: ['white', 'red', '#b85c35'], dark: ['#2a2850', 'red', 'white'] };
    for (const [scheme, colors] of Object.entries(BOARDS)) {
      for (const color of colors) {
        it(`tells floor from void, and shows cracks, on ${color} in ${scheme}`, async () => {
          const markup = markupOf('game-square', `style="--arcade-board:${color}"`);
          const page = await open('game-square', markup, { scheme });
          // A cell holds a tile and a strip of the void around it.
          const floor = await page.$('>>> [part=cell]:has([part~=floor])');
          assert.ok(contrastOf(await pixelsOf(page, floor)) >= 3, 'floor');
          const crack = await pixelsOf(page, await partOf(page, 'cracked'), 0.2);
          assert.ok(contrastOf(crack) >= 3, 'crack');
        });
      }
    }
  });
});

describe("a team's tests of 2048", () => {
  const site = usePages();
  const MARKUP =
    '<game-2048 seed="parts" source="2 2 4 4 / 8 8 . . / . . . . / . . . ."></game-2048>';

  /** Runs in the page. After each move has come to rest, the tiles by their parts and by the state. */
  async function tilesAfterMoves(game, wait) {
    const seen = [];
    for (const direction of ['left', 'down', 'right', 'up', 'left', 'down']) {
      game.move(direction);
      await game.updateComplete;
      if (wait) {
        await Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished));
        await new Promise(requestAnimationFrame);
      }
      const tiles = [...game.shadowRoot.querySelectorAll('[part~=tile]')];
      seen.push([
        tiles.map((tile) => tile.getAttribute('part')).sort(),
        game.state.cells
          .filter(Boolean)
          .map((value) => `tile tile-${value}`)
          .sort(),
      ]);
    }
    return seen;
  }

  it('find a part on each tile in sight, and on no other', async () => {
    const page = await site.open('game-2048', MARKUP);
    for (const [found, expected] of await page.$eval('game-2048', tilesAfterMoves, true))
      assert.deepEqual(found, expected);
  });

  it('need no `part`, `matchMedia` or animations', async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        delete Element.prototype.part;
        delete Element.prototype.animate;
        delete Document.prototype.timeline;
        delete window.matchMedia;
      });
    const page = await site.open('game-2048', MARKUP, { prepare });
    for (const [found, expected] of await page.$eval('game-2048', tilesAfterMoves, false))
      assert.deepEqual(found, expected);
    assert.deepEqual(page.problems, []);
  });

  it('meet no cancelled animation, whose promise would reject', async () => {
    const page = await site.open('game-2048', MARKUP);
    const outcomes = await page.$eval('game-2048', async (game) => {
      game.move('left');
      await game.updateComplete;
      const ends = game.shadowRoot.getAnimations().map(({ finished }) => finished);
      game.remove();
      return (await Promise.allSettled(ends)).map(({ status }) => status);
    });
    assert.deepEqual([...new Set(outcomes)], ['fulfilled']);
  });
});
