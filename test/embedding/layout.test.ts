import { expect, fixture, fixtureSync } from '@open-wc/testing';
import { boxOf, expectInside } from '../support/boxes.js';
import { deepAll, part } from '../support/dom.js';
import { GAMES } from '../support/games.js';
import { click, press, swipe } from '../support/input.js';
import { frames, listen, mountAll } from '../support/mount.js';

/** `fixture` would wait a frame for the box, and these cases measure the first draw. */
const mountInBox = async (markup) => (await mountAll(markup)).firstElementChild;
const middle = ({ left, right }) => (left + right) / 2;

/** What is square on a canvas is square on the screen only if the canvas has its box's pixels. */
async function expectUnstretched(canvas, what) {
  await frames();
  expect(canvas.width, what).to.be.closeTo(canvas.clientWidth * devicePixelRatio, 1);
  expect(canvas.height, what).to.be.closeTo(canvas.clientHeight * devicePixelRatio, 1);
  expect(canvas.clientHeight, what).to.be.above(120);
}

/** Where everything is within the game, and how its text is set. */
function looksOf(game) {
  const origin = boxOf(part(game, 'frame'));
  const properties = ['font', 'color', 'letterSpacing', 'textTransform', 'textIndent', 'direction'];
  return deepAll(game, '[part]').map((element) => {
    const [{ x, y, width, height }, style] = [boxOf(element), getComputedStyle(element)];
    const place = width ? [x - origin.x, y - origin.y, width, height].map(Math.round) : [];
    return [...place, ...properties.map((name) => style[name])].join();
  });
}

for (const { tag, markup, shapes, keys, swipes, play, progress, screens, canvas } of GAMES) {
  async function expectSquareCells(game, least, what) {
    if (canvas) return expectUnstretched(part(game, 'board'), what);
    const cell = boxOf(part(game, 'cell'));
    expect(cell.width, what).to.be.closeTo(cell.height, 0.1).and.above(least);
  }

  describe(`<${tag}> in a page’s layout`, () => {
    const containers = [
      '240px',
      '320px',
      '600px',
      '1200px',
      '600px;height:380px',
      '240px;height:340px',
    ];
    for (const size of containers) {
      it(`fits every board in a container of width:${size}`, async () => {
        const container = await mountInBox(
          `<div style="width:${size}">${markup('no-storage')}</div>`,
        );
        const game = container.firstElementChild;
        for (const shape of shapes) {
          await Object.assign(game, shape).updateComplete;
          const [what, board] = [JSON.stringify(shape), boxOf(part(game, 'board'))];
          await expectSquareCells(game, 14, what);
          expect(middle(board), what).to.be.closeTo(middle(boxOf(container)), 1);
          expect(board.height, what).to.be.at.most(innerHeight * 0.7 + 1);
          expectInside(part(game, 'frame'), container, what);
          for (const each of deepAll(game, '[part~=board], button, [part~=stat]')) {
            expectInside(each, part(game, 'frame'), what);
          }
          expect(container.scrollWidth, what).to.equal(container.clientWidth);
        }
      });
    }

    it('does not shift while it is played, nor for the game-over card', async () => {
      const game = (await mountInBox(`<div style="width:320px">${markup()}</div>`))
        .firstElementChild;
      const places = () => [game, ...deepAll(game, '[part~=board], [part~=stat]')].map(boxOf);
      const before = JSON.stringify(places());
      for (const show of [screens.game, screens.large, screens.over].filter(Boolean)) {
        await show(game);
        await game.updateComplete;
        expect(JSON.stringify(places())).to.equal(before);
      }
    });

    it('keeps the board within --arcade-board-max-height', async () => {
      const game = await fixture(markup('style="--arcade-board-max-height: 200px"'));
      expect(boxOf(part(game, 'board')).height).to.be.within(190, 200);
    });

    for (const parent of ['display:flex', 'display:grid', 'float:left', 'display:inline-block']) {
      it(`has a useful size in a parent with ${parent}`, async () => {
        const box = await mountInBox(
          `<div style="width:260px"><div style="${parent};max-width:100%">${markup()}</div></div>`,
        );
        expect(boxOf(part(box, 'board')).width).to.be.within(200, 260);
      });
    }

    it('looks the same under hostile CSS and right-to-left, and left is still left', async () => {
      const container = await mountInBox(`<div style="width:400px">${markup()}</div>`);
      const game = container.firstElementChild;
      const before = looksOf(game);
      await mountAll(`<style>
        html { font-size: 62.5%; }
        * {
          margin: 0 !important; padding: 0 !important; box-sizing: content-box !important;
          font: italic 31px/3 monospace !important; color: lime !important;
          letter-spacing: 4px !important; text-transform: uppercase !important;
          text-indent: 9px !important; white-space: pre !important; text-align: right !important;
        }
        div, button, svg { display: block !important; background: red !important; }
      </style>`);
      container.dir = 'rtl';
      expect(looksOf(game)).to.deep.equal(before);
      // A game with no swipes has no left.
      if (!swipes.length) return;
      const moves = listen(game, 'game-move');
      await swipe(part(game, 'board'), swipes[0]);
      expect(moves[0].detail.direction).to.equal(swipes[0]);
    });

    const places = {
      'hidden, then shown': async () => {
        const box = await mountInBox(`<div hidden>${markup()}</div>`);
        await frames();
        return Object.assign(box, { hidden: false });
      },
      'in a dialog': async () => {
        const dialog = await mountInBox(`<dialog>${markup()}</dialog>`);
        dialog.showModal();
        return dialog;
      },
      'in a shadow root': async () => {
        const box = fixtureSync('<div></div>');
        box.attachShadow({ mode: 'open' }).innerHTML = markup();
        return box;
      },
      'in a scaled ancestor': () =>
        mountInBox(`<div style="transform:scale(0.5)">${markup()}</div>`),
    };
    for (const [name, place] of Object.entries(places)) {
      it(`is drawn, swiped and keyed when ${name}`, async () => {
        const [game] = deepAll(await place(), tag);
        await game.updateComplete;
        const moves = listen(document, 'game-move');
        await expectSquareCells(game, 20);
        if (!swipes.length) {
          await click(part(game, 'board'));
          await press(keys[1]);
          expect(progress(game)).to.equal(2);
          return;
        }
        for (const direction of swipes) await swipe(part(game, 'board'), direction);
        await press(keys[0]);
        expect(moves.map(({ detail }) => detail.direction)).to.eql([...swipes, swipes[0]]);
      });
    }

    it('can be hidden by the page', async () => {
      const game = await fixture(markup('hidden'));
      play(game, 1);
      expect([boxOf(game).height, progress(game)]).to.deep.equal([0, 1]);
    });
  });
}
