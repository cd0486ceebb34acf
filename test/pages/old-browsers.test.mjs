// Takes features away from Chromium, and compares each game with how it is when they are there.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { EXCEPTIONS } from '../../scripts/floor/exceptions.mjs';
import { GAMES } from '../support/games.js';
import { callOn, partOf, pressAll, usePages } from './harness.mjs';

/** `css` matches a name in the bundle, which is then misspelt. `api` runs before the page's scripts. */
const FALLBACKS = {
  'css.types.round': { css: /(?<![.\w])round(?=\()/g },
  'css.properties.font-size-adjust': { css: /font-size-adjust/g },
  'api.Element.checkVisibility': { api: () => delete Element.prototype.checkVisibility },
  'api.CustomElementRegistry.CustomElementRegistry': {
    api: () => {
      window.CustomElementRegistry = function () {
        throw new TypeError('Illegal constructor');
      };
    },
  },
};

/** What no supported browser needs to have: the fallbacks, the polish, and what the games avoid. */
const EVERYTHING = [
  ...Object.values(FALLBACKS),
  {
    css: /text-wrap|forced-color-adjust|light-dark|contain-intrinsic|(?<=:)dir(?=\()/g,
  },
  { api: () => ['getTextInfo', 'textInfo'].map((name) => delete Intl.Locale.prototype[name]) },
];

const BROWSERS = {
  ...Object.fromEntries(Object.entries(FALLBACKS).map(([name, removal]) => [name, [removal]])),
  'any newer feature': EVERYTHING,
};

const OPPOSITE = { light: 'dark', dark: 'light' };
/** Between them, these show every colour and every box that has a size of its own. */
const SCREENS = ['game', 'over', 'saves', 'levels', 'paused', 'settings'];

const bundleOf = (tag) => readFileSync(`dist/cdn/${tag}.js`, 'utf8');

/** Runs in the page. Brings a game of its own to each screen, and notes how it looks. */
async function looksOfScreens(tag, names, attributes) {
  const { GAMES } = await import('/test/support/games.js');
  const { deepAll, part } = await import('/test/support/dom.js');
  const { markup, screens } = GAMES.find((game) => game.tag === tag);
  const PAINTS = ['color', 'background-color', 'background-image', 'box-shadow', 'fill', 'stroke'];
  const coloursOf = (element) => {
    const style = getComputedStyle(element);
    const paints = PAINTS.map((name) => style.getPropertyValue(name)).join();
    return `${element.localName} ${element.part}: ${paints.match(/(rgba?|color|oklab)\(.*?\)/g)}`;
  };
  const sizeOf = (element) => {
    const { width, height } = element.getBoundingClientRect();
    return [width, height];
  };
  const looks = {};
  for (const name of names.filter((each) => each in screens)) {
    document.body.innerHTML = markup(`storage-key="${crypto.randomUUID()}" ${attributes}`);
    const game = document.body.firstElementChild;
    await game.updateComplete;
    await screens[name](game);
    await game.updateComplete;
    // A board makes room for a result card only in the next frame.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    looks[name] = {
      background: getComputedStyle(part(game, 'frame')).backgroundColor,
      direction: getComputedStyle(part(game, 'frame')).direction,
      colours: [...new Set(deepAll(game, '*').map(coloursOf))].sort(),
      mirrored: deepAll(game, 'svg').map((icon) => getComputedStyle(icon).scale),
      sizes: deepAll(game, '[part~=frame], [role=dialog], [role=gridcell], canvas').flatMap(sizeOf),
    };
  }
  return looks;
}

/** Without `round()`, a cell is up to a pixel larger. */
function assertLooksAlike(old, current) {
  for (const [screen, { sizes, ...paint }] of Object.entries(current)) {
    const { sizes: oldSizes, ...oldPaint } = old[screen];
    assert.deepEqual({ screen, ...oldPaint }, { screen, ...paint });
    const near = oldSizes.map((size, at) => (Math.abs(size - sizes[at]) <= 1 ? sizes[at] : size));
    assert.deepEqual({ screen, sizes: near }, { screen, sizes });
  }
}

function assertIsTheme(colour, theme) {
  const channels = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(colour)?.slice(1);
  const fits = (channel) => (theme === 'light' ? channel > 200 : channel < 55);
  assert.ok(channels?.every(fits), `${colour} is no ${theme} background`);
}

const setBody = (page, html) => page.$eval('body', (body, html) => (body.innerHTML = html), html);

/** A dialog shrinks to fit, so the game must ask for its width. */
async function sizeInDialog(page, { markup }) {
  await setBody(page, `<dialog open>${markup('no-storage')}</dialog>`);
  const board = await (await partOf(page, 'board')).boundingBox();
  assert.ok(
    board.width > 300 && board.height > 170,
    `A dialog's board is ${board.width} × ${board.height}`,
  );
  const { width, height } = await (await page.$('dialog')).boundingBox();
  return { sizes: [width, height] };
}

/** Runs in the page. It waits until observers, such as the game's, have been told. */
function restyle(box, style) {
  box.style = style;
  return new Promise((resolve) => new IntersectionObserver(() => resolve()).observe(box));
}

async function assertPlaysByPageKeys(page, { tag, markup, keys }) {
  await setBody(page, `<div>${markup('no-storage keyboard="page"')}</div>`);
  await partOf(page, 'board');
  // Only the first round, in which the game can be seen, counts.
  for (const style of ['', 'visibility:hidden', 'display:none']) {
    await page.$eval('div', restyle, style);
    await pressAll(page, keys);
    assert.equal(await callOn(page, tag, 'progress'), keys.length, `Keys, with style="${style}"`);
  }
}

describe('old browsers', () => {
  const site = usePages();

  function open(tag, removals, system) {
    const names = removals.flatMap(({ css }) => css ?? []);
    const bundle = names.reduce((code, name) => code.replace(name, 'unknown-$&'), bundleOf(tag));
    // Beside the real one, so that it finds the chunks.
    site.server.pages.set('/dist/cdn/old.js', {
      body: bundle,
      headers: { 'cache-control': 'no-store' },
    });
    return site.open(tag, '<body>', {
      script: '<script type="module" src="/dist/cdn/old.js"></script>',
      async prepare(page) {
        for (const { api } of removals) if (api) await page.evaluateOnNewDocument(api);
        await page.emulateMediaFeatures([
          { name: 'prefers-color-scheme', value: system },
          { name: 'prefers-reduced-motion', value: 'reduce' },
        ]);
      },
    });
  }

  /** Opens a page, looks at the game there and plays it. Gives how it looked. */
  async function visit(game, removals, system, attributes = '') {
    const page = await open(game.tag, removals, system);
    const screens = await page.evaluate(looksOfScreens, game.tag, SCREENS, attributes);
    const dialog = await sizeInDialog(page, game);
    await assertPlaysByPageKeys(page, game);
    assert.deepEqual(page.problems, []);
    await page.close();
    return { ...screens, dialog };
  }

  it('has a way to take away each feature that is listed with a fallback', () => {
    const listed = EXCEPTIONS.filter(({ hasFallback }) => hasFallback).map(
      ({ feature }) => feature,
    );
    assert.deepEqual(Object.keys(FALLBACKS).sort(), listed.sort());
    for (const { css } of Object.values(FALLBACKS))
      if (css) assert.match(bundleOf('game-2048'), css);
  });

  for (const game of GAMES) {
    for (const theme of ['light', 'dark']) {
      describe(`<${game.tag}>, ${theme}`, () => {
        let current;
        const currentLooks = () => (current ??= visit(game, [], theme));

        for (const [lack, removals] of Object.entries(BROWSERS)) {
          it(`plays and looks right without ${lack}`, async () => {
            const old = await visit(game, removals, theme);
            assertIsTheme(old.game.background, theme);
            assertLooksAlike(old, await currentLooks());
          });
        }

        it("follows its own theme against the system's, without any newer feature", async () => {
          const old = await visit(game, EVERYTHING, OPPOSITE[theme], `theme="${theme}"`);
          assertLooksAlike(old, await currentLooks());
        });
      });
    }

    it(`<${game.tag}> is mirrored for Arabic without any newer feature`, async () => {
      const old = await visit(game, EVERYTHING, 'light', 'lang="ar"');
      assert.equal(old.game.direction, 'rtl');
      assertLooksAlike(old, await visit(game, [], 'light', 'lang="ar"'));
    });
  }
});
