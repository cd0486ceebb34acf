import { expect, fixtureSync } from '@open-wc/testing';
import { FONTS, loadFonts } from '../support/fonts.js';
import { misfits } from '../support/text-fit.js';

before(loadFonts);

describe('the measuring of text', () => {
  const box = (style, content) =>
    fixtureSync(`<div style='font: 20px ${FONTS['DejaVu Sans']}'>
      <div style="width: 60px; ${style}">${content}</div>
    </div>`);
  const ELLIPSIS = 'overflow: hidden; text-overflow: ellipsis';
  const cases = [
    ['', 'Weiterspielen', 'overflows'],
    ['contain: paint', '155/155', 'is clipped'],
    ['height: 30px; overflow: hidden', 'one two six', 'is clipped'],
    ['height: 30px; overflow: auto', 'one two six'],
    ['overflow-wrap: anywhere', 'Weiterspielen', 'breaks across lines'],
    ['overflow-wrap: anywhere', '<bdi>Weiterspielen</bdi>'],
    ['', 'one-two-six'],
    ['', 'ゲームを続ける'],
    [ELLIPSIS, 'Weiterspielen', 'is clipped'],
    [ELLIPSIS, '<bdi>Weiterspielen</bdi>'],
    ['', '<input style="width: 40px; font: inherit" placeholder="Suchen">', 'is clipped'],
  ];
  for (const [style, content, ...faults] of cases) {
    it(`finds that ${content} ${faults[0] ?? 'fits'} with "${style}"`, () => {
      expect(misfits(box(style, content)).map(({ fault }) => fault)).to.deep.equal(faults);
    });
  }

  it('gives Japanese and Chinese 1 em a character, from its own font', () => {
    // No installed font has U+3040, which is unassigned.
    const { firstElementChild } = box('width: max-content', '続ける\u3040<b>继续，\u3040</b>');
    expect(firstElementChild.getBoundingClientRect().width).to.be.closeTo(8 * 20, 0.5);
  });
});
