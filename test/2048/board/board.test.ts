import { expect, fixture, fixtureSync, oneEvent } from '@open-wc/testing';
import 'axe-core/axe.min.js';
import '../../../src/2048/board/index.js';
import { WORDS } from '../../../src/2048/board/text/en.js';
import { translations } from '../../../src/2048/board/text/index.js';
import { axeViolations } from '../../support/accessibility.js';
import { boxOf, expectInside } from '../../support/boxes.js';
import { activate, deepAll, labelled, part } from '../../support/dom.js';
import { click, fakeKey, press, swipe } from '../../support/input.js';
import { listen, settle, until } from '../../support/mount.js';
import { picture } from '../../support/picture.js';

const START = [2, 2, 0, 0, 0, 4];
const tag = (more = '', children = '') =>
  `<board-2048 source="2 2 . / . . 4" ${more}>${children}</board-2048>`;
const statusOf = (board) => deepAll(board, '[role=status]')[0].textContent.trim();
const detailsOf = (events) => events.map(({ detail }) => detail);
const shownIn = (board, selector) =>
  [...board.querySelectorAll(selector)]
    .filter((each) => each.offsetHeight)
    .map((each) => each.textContent);

async function shown(board) {
  await settle(board);
  return picture(board);
}

describe('<board-2048>', () => {
  describe('as a diagram', () => {
    it('draws its source, with the parts of a game, and stores nothing', async () => {
      const board = await fixture(tag());
      expect(await shown(board)).to.eql(START);
      expect(deepAll(board, '[part~=tile-2]')).to.have.length(2);
      board.source = '8 . / . 16';
      expect(await shown(board)).to.eql([8, 0, 0, 16]);
      expect(localStorage.length + sessionStorage.length).to.equal(0);
    });

    it('follows a child <pre> that comes late, and hides it', async () => {
      const board = await fixture('<board-2048></board-2048>');
      expect(Boolean(part(board, 'notice'))).to.equal(false);
      board.innerHTML = '<pre>\n  2 .\n  . 4\n</pre>';
      await until(() => part(board, 'tile'));
      expect([await shown(board), shownIn(board, 'pre')]).to.eql([[2, 0, 0, 4], []]);
    });

    it('takes no focus, key or touch', async () => {
      const page = await fixture(`<div><button></button>${tag()}<button></button></div>`);
      const [first, board, last] = page.children;
      first.focus();
      await press('Tab');
      expect(document.activeElement === last).to.equal(true);
      await click(board);
      expect(document.activeElement === board).to.equal(false);
      expect(getComputedStyle(part(board, 'board')).touchAction).to.equal('auto');
    });

    it('reads as one picture, with its arrow', async () => {
      const board = await fixture(tag('arrow="left"'));
      board.tiles = { 4: 'Sprout' };
      await board.updateComplete;
      expect(deepAll(board, '[role=img]')[0].getAttribute('aria-label')).to.equal(
        '2048 board, 3 by 2. Row 1: 2, 2, empty. Row 2: empty, empty, Sprout. Arrow: Left.',
      );
      expect(deepAll(board, '[part=arrow].left')).to.have.length(1);
    });

    it('fills 120 px', async () => {
      const board = await fixture(tag('style="width:120px"'));
      expect(boxOf(part(board, 'board')).width).to.be.within(115, 120);
    });
  });

  describe('with a line', () => {
    const LINE = 'line="L@c1 R@a1=4"';
    const STEPS = [START, [4, 0, 2, 4, 0, 0], [4, 4, 2, 0, 0, 4]];

    it('steps by buttons, keys and swipes, and no further than its ends', async () => {
      const board = await fixture(tag(LINE));
      const events = listen(document, 'board-step');
      const stage = part(board, 'board');
      for (const [act, step] of [
        [() => click(part(board, 'next')), 1],
        [() => press('ArrowRight', 'ArrowRight'), 2],
        [() => swipe(stage, 'left'), 1],
        [() => press('Home', 'ArrowLeft'), 0],
        [() => swipe(stage, 'right'), 1],
        [() => press('End'), 2],
        [() => click(part(board, 'previous')), 1],
      ]) {
        await act();
        expect([board.step, await shown(board)], String(act)).to.eql([step, STEPS[step]]);
      }
      expect(events.map(({ detail }) => detail.step)).to.eql([1, 2, 1, 0, 1, 2, 1]);
    });

    it('leaves up, down and the browser’s own keys to the page', async () => {
      const stage = part(await fixture(tag(LINE)), 'board');
      const keys = [
        { key: 'ArrowDown' },
        { key: 'ArrowLeft', altKey: true },
        { key: 'ArrowRight' },
      ];
      expect(keys.map((key) => fakeKey(stage, key).defaultPrevented)).to.eql([false, false, true]);
      expect(getComputedStyle(stage).touchAction).to.contain('pan-y');
    });

    it('takes a step from the page, within the line, and fires nothing', async () => {
      const events = listen(document, 'board-step');
      const board = await fixture(tag(`step="9" ${LINE}`));
      expect([board.step, await shown(board)]).to.eql([2, STEPS[2]]);
      board.step = 'none';
      expect([board.step, await shown(board), events]).to.eql([0, START, []]);
    });

    it('slides only for one move forward', async () => {
      const board = await fixture(tag(LINE));
      for (const [step, slides] of [
        [2, false],
        [1, false],
        [2, true],
      ]) {
        board.step = step;
        await board.updateComplete;
        expect(board.shadowRoot.getAnimations().length > 0).to.equal(slides);
      }
    });

    it('shows and announces the caption of each step', async () => {
      const board = await fixture(tag(LINE, '<ol><li>One</li><li>Two</li></ol>'));
      expect(shownIn(board, 'li')).to.eql([]);
      await activate(board, 'next');
      expect([shownIn(board, 'li'), statusOf(board)]).to.eql([['One'], 'Move 1 of 2. Left. One']);
      await activate(board, 'next');
      expect(shownIn(board, 'li')).to.eql(['Two']);
    });
  });

  describe('as a quiz', () => {
    const SLOTS = '<p slot="right">Yes</p><p slot="wrong">No</p>';

    it('takes back a wrong move, and keeps a right one', async () => {
      const board = await fixture(tag('answer="L down"', SLOTS));
      const events = listen(document, 'board-answer');
      expect(shownIn(board, 'p')).to.eql([]);
      board.focus();
      fakeKey(part(board, 'board'), { key: 'ArrowRight' });
      await board.updateComplete;
      expect([deepAll(board, '[role=gridcell]')[2].ariaLabel, shownIn(board, 'p')]).to.eql([
        '4',
        ['No'],
      ]);
      await until(() => deepAll(board, '[role=gridcell]')[0].ariaLabel === '2');
      expect(await shown(board)).to.eql(START);
      await swipe(part(board, 'board'), 'down');
      expect([await shown(board), shownIn(board, 'p')]).to.eql([[0, 0, 0, 2, 2, 4], ['Yes']]);
      await click(labelled(board, 'Left'));
      expect(await shown(board)).to.eql([4, 0, 0, 4, 0, 0]);
      expect(detailsOf(events)).to.eql([
        { direction: 'right', correct: false },
        { direction: 'down', correct: true },
        { direction: 'left', correct: true },
      ]);
    });

    it('counts no blocked move, has words of its own, and starts over with a new position', async () => {
      const board = await fixture('<board-2048 source="2 . / . ." answer="R"></board-2048>');
      const events = listen(board, 'board-answer');
      board.focus();
      await press('ArrowLeft');
      expect([statusOf(board), events]).to.eql(['Left is blocked.', []]);
      await press('ArrowRight');
      expect(statusOf(board)).to.contain('Correct!');
      board.source = '4 . / . .';
      expect(await shown(board)).to.eql([4, 0, 0, 0]);
      expect(statusOf(board)).not.to.contain('Correct!');
    });
  });

  for (const [markup, place, message] of [
    ['<board-2048 source="2 . / 3 ."></board-2048>', { row: 2 }, 'In row 2'],
    [tag('line="L@- L"'), { move: 2 }, 'Move 2, “L”, moves no tile.'],
  ]) {
    it(`reports and shows "${message}" once, until it is mended`, async () => {
      const events = listen(document, 'board-error');
      const board = fixtureSync(markup);
      expect((await oneEvent(board, 'board-error')).detail.error.cause).to.include(place);
      expect(part(board, 'notice').textContent).to.contain(message);
      board.theme = 'dark';
      await board.updateComplete;
      await Object.assign(board, { source: '2 2 . / . . 4', line: '' }).updateComplete;
      expect([events.length, part(board, 'notice')]).to.eql([1, undefined]);
    });
  }

  it('speaks the page’s language, and takes the page’s words', async () => {
    const board = await fixture(tag('lang="de" line="L@- L"'));
    await until(() => part(board, 'notice').textContent === 'Zug 2, „L“, bewegt keinen Stein.');
    Object.assign(board, { line: 'L', strings: { next: 'Weiter' } });
    await until(() => labelled(board, 'Weiter') && labelled(board, 'Voriger Zug'));
  });

  it('has the same placeholders in all eight languages', async () => {
    const placeholders = (text) => (text.match(/{\w+}/g) ?? []).sort();
    expect(Object.keys(translations)).to.have.length(7);
    for (const [language, load] of Object.entries(translations)) {
      const { default: words } = await load();
      for (const [key, english] of Object.entries(WORDS))
        expect(placeholders(words[key]), `${language} ${key}`).to.eql(placeholders(english));
    }
  });

  for (const more of ['arrow="up"', 'line="L" theme="dark"', 'answer="L"', 'line="X"']) {
    it(`passes axe with ${more}`, async () => {
      expect(await axeViolations(await fixture(tag(more)))).to.eql([]);
    });
  }
});

describe('a replay in a small readonly game', () => {
  for (const [style, least] of [
    ['width:200px', 165],
    ['width:200px;height:200px', 135],
  ]) {
    it(`gives the board ${least} px with ${style}, and keeps its buttons apart`, async () => {
      const game = await fixture(
        `<game-2048 readonly controls="none" style="${style}"></game-2048>`,
      );
      await game.watch(game.replay());
      await settle(game);
      const replay = part(game, 'replay');
      expect(boxOf(part(replay, 'board')).width).to.be.at.least(least);
      for (const name of ['play', 'previous', 'next', 'speed', 'scrubber', 'close']) {
        const control = part(replay, name);
        expectInside(control, game, name);
        const { right, bottom, height } = boxOf(control);
        const onTop = game.shadowRoot.elementFromPoint(right - 5, bottom - height / 2);
        expect([control.contains(onTop), height >= 24], name).to.eql([true, true]);
      }
    });
  }
});
