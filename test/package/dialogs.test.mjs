import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { centreOf, clickPart, partOf, pressAll } from '../pages/harness.mjs';
import { GAMES } from '../support/games.js';
import { nextFrames, useHosts } from './hosts.mjs';
import { install } from './install.mjs';

const CLOSE = '<button id="close">Close</button>';
/** More than once round any game's controls. */
const PRESSES = 12;

/** The focused control, as its id or its part names. */
function focused() {
  let control = document.activeElement;
  while (control.shadowRoot?.activeElement) control = control.shadowRoot.activeElement;
  if (!document.activeElement.closest('#content')) return 'outside';
  return control.id === 'close' ? 'close' : (control.closest('[part]')?.getAttribute('part') ?? '');
}

async function stopsBy(page, isBackwards) {
  const stops = [];
  if (isBackwards) await page.keyboard.down('Shift');
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press('Tab');
    stops.push(await page.evaluate(focused));
  }
  await page.keyboard.up('Shift');
  return [...new Set(stops)].sort();
}

describe('in a page’s dialog', () => {
  const host = useHosts();
  before(() => {
    buildSync({
      absWorkingDir: install('test/package/hosts'),
      entryPoints: ['dialogs.jsx'],
      outfile: 'node_modules/dialogs.js',
      bundle: true,
      minify: true,
      jsx: 'automatic',
      logLevel: 'error',
    });
  });

  async function openIn(library, tag, markup) {
    const head = '<script src="/dialogs.js"></script>';
    const page = await host.open(tag, { head, body: '<a href="#">Behind</a><main></main>' });
    await page.evaluate((...given) => window.openDialog(...given), library, markup);
    await partOf(page, 'board');
    await nextFrames(page);
    return page;
  }

  for (const library of ['Radix', 'MUI']) {
    for (const { tag, markup } of GAMES) {
      it(`of ${library}, Tab goes round all that it reaches of <${tag}> on a plain page`, async () => {
        const body = `<div id="content">${markup()}${CLOSE}</div>`;
        const plain = await host.open(tag, { head: '', body });
        await partOf(plain, 'board');
        const all = (await stopsBy(plain)).filter((stop) => stop !== 'outside');
        assert.ok(all.length > 2, String(all));

        for (const content of [CLOSE + markup(), markup() + CLOSE]) {
          const page = await openIn(library, tag, content);
          assert.deepEqual([await stopsBy(page), await stopsBy(page, true)], [all, all]);
        }
      });

      it(`of ${library}, Escape closes the menu of <${tag}>, and only a second one the dialog`, async () => {
        const page = await openIn(library, tag, markup());
        await clickPart(page, 'menu');
        await partOf(page, 'home');
        await pressAll(page, ['Escape']);
        await page.waitForSelector('>>> [part~=home]', { hidden: true });
        await nextFrames(page);
        assert.ok(await page.$(tag), 'The dialog closed with the menu.');
        await pressAll(page, ['Escape']);
        await page.waitForSelector(tag, { hidden: true });
        assert.deepEqual(page.problems, []);
      });
    }

    it(`of ${library}, the wheel scrolls the list of levels`, async () => {
      const page = await openIn(library, 'game-sokoban', '<game-sokoban></game-sokoban>');
      await page.$eval('game-sokoban', (game) => game.open('levels'));
      await page.mouse.move(...(await centreOf(page, 'card')));
      await nextFrames(page);
      await page.mouse.wheel({ deltaY: 200 });
      await page.waitForFunction(() =>
        [...document.querySelector('game-sokoban').shadowRoot.querySelectorAll('*')].some(
          ({ scrollTop }) => scrollTop > 0,
        ),
      );
    });
  }
});
