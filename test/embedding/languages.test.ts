import { expect, fixture } from '@open-wc/testing';
import { openFromMenu, part } from '../support/dom.js';
import { englishOf } from '../support/english.js';
import { GAMES } from '../support/games.js';
import '../support/mount.js';
import { playMoves } from '../support/screens.js';

const LANGUAGES = ['ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh'];

const placeholders = (message) => [...new Set((message.other ?? message).match(/{\w+}/g))].sort();

for (const { tag, markup } of GAMES) {
  const name = tag.replace('game-', '');

  describe(`the languages of <${tag}>`, () => {
    for (const lang of LANGUAGES) {
      it(`has every text in ${lang}, with the same placeholders, and shows it`, async () => {
        const [first, own] = [await englishOf(name), await import(`/src/${name}/text/${lang}.ts`)];
        for (const [key, english] of Object.entries(first)) {
          expect(placeholders(own.default[key]), key).to.deep.equal(placeholders(english));
        }
        const game = await fixture(markup(`lang="${lang}"`));
        expect(part(game, 'restart').ariaLabel).to.equal(own.default.restart);
        expect(part(game, 'frame')).to.include({ lang, dir: lang === 'ar' ? 'rtl' : 'ltr' });
      });
    }

    const markOf = (element) => {
      const { lang } = element.closest('[lang]');
      return `${lang} ${getComputedStyle(element).direction}`;
    };

    it('marks Simplified Chinese as that, on a page in Traditional', async () => {
      const marks = { 'zh-TW': 'zh-Hans', 'zh-Hant': 'zh-Hans', 'zh-CN': 'zh-CN', he: 'en' };
      for (const [lang, mark] of Object.entries(marks)) {
        expect(part(await fixture(markup(`lang="${lang}"`)), 'frame').lang).to.equal(mark);
      }
    });

    it('marks one entry of `strings` with the page’s language, and the rest as English', async () => {
      const game = await fixture(markup('lang="he"'));
      const marks = () =>
        [part(game, 'best').firstElementChild, part(game, 'stat-label'), part(game, 'menu')].map(
          markOf,
        );
      await Object.assign(game, { strings: { best: 'שיא' } }).updateComplete;
      expect(marks()).to.deep.equal(['he rtl', 'en ltr', 'en ltr']);
      await Object.assign(game, { strings: null }).updateComplete;
      expect(marks()).to.deep.equal(['en ltr', 'en ltr', 'en ltr']);
    });

    it('takes the direction of a language that `strings` adds, and marks what it lacks', async () => {
      const keys = Object.keys(await englishOf(name)).filter((key) => key !== 'best');
      const strings = Object.fromEntries(keys.map((key) => [key, 'אבג']));
      const directions = { yi: 'rtl', ps: 'rtl', ckb: 'rtl', 'az-Arab': 'rtl', 'ur-Latn': 'ltr' };
      for (const [lang, direction] of Object.entries(directions)) {
        const game = await fixture(markup(`lang="${lang}"`));
        await Object.assign(game, { strings }).updateComplete;
        const marks = [part(game, 'frame'), part(game, 'best').firstElementChild].map(markOf);
        expect(marks).to.deep.equal([`${lang} ${direction}`, 'en ltr']);
      }
    });
  });
}

describe('a plural', () => {
  it('follows the language of its own text, and not that of the page', async () => {
    const game = await fixture('<game-2048 lang="ko" seed="a"></game-2048>');
    game.strings = { score: '점수' };
    playMoves(game, 1);
    await openFromMenu(game);
    expect(part(game, 'card-text').textContent).to.match(/in 1 move$/);
  });
});
