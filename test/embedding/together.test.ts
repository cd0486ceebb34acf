import { expect, fixtureCleanup } from '@open-wc/testing';
import { deepAll, part } from '../support/dom.js';
import { freshPage } from '../support/fresh-page.js';
import { GAMES } from '../support/games.js';
import { click, press } from '../support/input.js';
import { frames, mountAll, until } from '../support/mount.js';

const allFour = (attributes = '') => GAMES.map(({ markup }) => markup(attributes)).join('');
const progressOf = (games) => GAMES.map(({ progress }, index) => progress(games[index]));

describe('all four games on one page', () => {
  for (const mode of ['focus', 'page']) {
    it(`give the keys to the one last used, with keyboard="${mode}"`, async () => {
      // Side by side, since of two games the one that is more in view gets the keys.
      const small = `keyboard="${mode}" style="display:inline-flex;width:190px"`;
      const games = [...(await mountAll(allFour(small))).children];
      const expected = GAMES.map(() => 0);
      for (const [index, { keys }] of [...GAMES.entries()].reverse()) {
        await click(part(games[index], 'stat'));
        if (mode === 'page') document.activeElement.blur();
        await frames(3);
        await press(...keys);
        expected[index] = keys.length;
        expect(progressOf(games)).to.deep.equal(expected);
      }
    });
  }

  it('each resume their own game, even under one storage-key', async () => {
    const open = async () => [...(await mountAll(allFour('storage-key="same"'))).children];
    (await open()).forEach((game, index) => GAMES[index].play(game, index + 1));
    fixtureCleanup();
    expect(progressOf(await open())).to.deep.equal([1, 2, 3, 4]);
  });

  for (const [kind, ending, type] of [
    ['module', 'js', 'module'],
    ['classic', 'iife.js', ''],
  ]) {
    it(`work from four ${kind} bundles, which add no global`, async () => {
      const { page, addScript, errors } = await freshPage(allFour('lang="de"'));
      const [globals, symbols] = [Object.keys(page), Object.getOwnPropertyNames(page.Symbol)];
      await Promise.all(GAMES.map(({ tag }) => addScript(`${tag}.${ending}`, type)));
      const games = GAMES.map(({ tag }) => page.document.querySelector(tag));
      for (const [index, { play, useEverything }] of GAMES.entries()) {
        play(games[index], 2);
        await useEverything(games[index]);
        await until(() => part(games[index], 'frame').lang === 'de');
      }
      const counters = games.map((game) => deepAll(game, '[part~=stat]')[1].part[1]);
      expect(counters).to.deep.equal(['best', 'moves', 'turns', 'attempts']);
      expect([progressOf(games), errors]).to.deep.equal([[2, 2, 2, 2], []]);
      expect(Object.getOwnPropertyNames(page.Symbol)).to.deep.equal(symbols);
      expect(Object.keys(page)).to.deep.equal(globals);
    });
  }
});
