import { expect, fixture, fixtureSync, oneEvent } from '@open-wc/testing';
import { boardToText, verifyReplay } from '../../../src/2048/engine/index.js';
import { activate, deepAll, openFromMenu, part } from '../../support/dom.js';
import { FONTS, loadFonts } from '../../support/fonts.js';
import { listen, mountAll, patch, settle, until } from '../../support/mount.js';
import { playMoves } from '../../support/screens.js';
import { reload } from '../../support/storage.js';

const CORNER = '2 . . . / 4 2 . . / 64 16 4 . / 256 128 32 8';
const DIAGRAM = 'readonly controls="none" no-cards';
const tag = (source, more = '') => `<game-2048 source="${source}" ${more}></game-2048>`;
const alertOf = (game) => deepAll(game, '[role=alert]')[0].textContent;

function inkOf(element) {
  const range = document.createRange();
  range.selectNodeContents(element);
  const { x, y, width, height } = range.getBoundingClientRect();
  // Digits fill no more than the middle of their line.
  return new DOMRect(x, y + height * 0.15, width, height * 0.7);
}

/** Whether a box reaches into the round arrow. */
function isUnder(arrow, { left, right, top, bottom }) {
  const { x, y, width } = arrow.getBoundingClientRect();
  const [cx, cy] = [x + width / 2, y + width / 2];
  const gap = Math.hypot(Math.max(left - cx, 0, cx - right), Math.max(top - cy, 0, cy - bottom));
  return gap < width / 2 - 0.5;
}

describe('a position in 2048', () => {
  it('has its own size, whatever the page’s', async () => {
    const game = await fixture(tag('2 . 4 / . 8 .', 'width="5" height="6"'));
    expect([boardToText(game.state), game.width, game.height]).to.eql(['2 . 4 / . 8 .', 3, 2]);
    game.move('left');
    game.width = 7;
    expect([game.state.width, game.state.moves]).to.deep.equal([3, 1]);
  });

  it('is read from a child that holds a spreadsheet’s block, or is indented by tabs', async () => {
    for (const text of ['\n\t2\t\n\t\t\n4\t\t8\n', '\n\t\t. 2 .\n\t\t. . .\n\t\t4 . 8\n\t']) {
      const script = `<script type="text/plain">${text}</script>`;
      const game = await fixture(`<game-2048>${script}</game-2048>`);
      expect(boardToText(game.state)).to.equal('. 2 . / . . . / 4 . 8');
    }
  });

  it('is a game from a save, which sets no best and which restart returns to', async () => {
    const first = await fixture(tag(CORNER));
    playMoves(first, 8);
    const { cells, score } = first.state;
    expect(verifyReplay(first.replay())).to.deep.include({ cells, score, fromSave: true });
    const game = await reload(tag(CORNER));
    expect(game.state).to.deep.include({ cells, best: 0 });
    await activate(game, 'size');
    await activate(game, 'restart');
    expect(boardToText(game.state)).to.equal(CORNER);
    playMoves(game, 8);
    expect(game.state.cells).to.deep.equal(cells);
  });

  it('takes its new tiles from the page’s seed', async () => {
    const boards = new Set();
    for (const seed of ['a', 'a', 'b']) {
      const game = await fixture(tag(CORNER, `seed="${seed}" no-storage`));
      playMoves(game, 8);
      expect(verifyReplay(game.replay())).to.deep.include({ seed, cells: game.state.cells });
      boards.add(boardToText(game.state));
    }
    expect(boards.size).to.equal(2);
  });

  it('is a puzzle with a target and a move limit', async () => {
    const game = await fixture(tag('8 4 4 / . . .', 'target="16" move-limit="2"'));
    const events = listen(game, 'game-won', 'game-over');
    for (const [moves, title] of [
      [['down', 'up'], 'Game over'],
      [['left', 'left'], 'You reached 16!'],
    ]) {
      for (const direction of moves) game.move(direction);
      await game.updateComplete;
      expect(part(game, 'card-title').textContent).to.equal(title);
      await activate(game, 'restart');
    }
    expect(events.map(({ type }) => type)).to.eql(['game-over', 'game-won', 'game-over']);
  });

  it('is not solved by a tile that it began with', async () => {
    const game = await fixture(tag('64 . . / 2 . .', 'target="16" move-limit="1"'));
    game.move('right');
    await game.updateComplete;
    const said = ['card-title', 'restart'].map((name) => part(game, name).textContent.trim());
    expect(said).to.deep.equal(['Game over', 'Try again']);
  });

  it('that is wrong names its row, in the player’s language, and the game stays', async () => {
    const game = await fixture(tag(CORNER));
    playMoves(game, 2);
    const { state } = game;
    for (const [source, code, message] of [
      ['2 . / 4', 'bad-size', /^In row 2, /],
      ['2 . / . . / <b>3 .', 'bad-tile', /^In row 3, “<b>3” is no tile/],
    ]) {
      game.source = source;
      expect((await oneEvent(game, 'game-error')).detail.error.code).to.equal(code);
      await game.updateComplete;
      expect(alertOf(game)).to.match(message);
    }
    game.lang = 'de';
    await until(() => alertOf(game).startsWith('In Zeile 3 ist „<b>3“ kein Stein'));
    expect(game.state).to.deep.equal(state);
  });

  it('that is wrong from the start reaches a listener added after the tag', async () => {
    const { detail } = await oneEvent(fixtureSync(tag('2 . / 3 .')), 'game-error');
    expect(detail.error.code).to.equal('bad-tile');
  });

  it('is not replaced by an import of other games', async () => {
    const other = await fixture('<game-2048 no-storage></game-2048>');
    playMoves(other, 5);
    const game = await fixture(tag(CORNER));
    await game.importData(other.exportData());
    expect(boardToText(game.state)).to.equal(CORNER);
  });

  it('is copied from the menu, or shown where there is no clipboard', async () => {
    const [game, copied] = [await fixture(tag(CORNER)), []];
    patch(navigator, 'clipboard', { value: undefined });
    await openFromMenu(game, 'copy-position');
    await until(() => part(game, 'notice')?.textContent.includes(CORNER));
    patch(navigator, 'clipboard', { value: { writeText: async (text) => copied.push(text) } });
    await activate(game, 'copy-position');
    await until(() => part(game, 'copy-position').textContent.includes('Position copied'));
    expect(copied).to.deep.equal([CORNER]);
  });
});

describe('a diagram', () => {
  before(loadFonts);
  const small = `style='width:120px; --arcade-font:${FONTS['DejaVu Sans']}'`;

  it('stores nothing and starts no worker, thirty times over', async () => {
    let workers = 0;
    patch(window, 'Worker', {
      value: class extends EventTarget {
        id = workers++;
      },
    });
    const page = await mountAll(tag(CORNER, DIAGRAM).repeat(30));
    dispatchEvent(new Event('pagehide'));
    expect([...page.children].map(({ state }) => boardToText(state))).to.eql(
      Array(30).fill(CORNER),
    );
    page.replaceChildren();
    expect([localStorage.length, sessionStorage.length, workers]).to.deep.equal([0, 0, 0]);
  });

  it('has numbers of 9 px or more, each inside its tile, at 120 px', async () => {
    const source = '2 16 128 . / 1024 8192 . . / 16384 65536 . . / . . . .';
    const game = await fixture(tag(source, `${DIAGRAM} ${small}`));
    const tiles = deepAll(game, '[part~=tile]');
    expect([tiles.length, part(game, 'frame').offsetWidth]).to.deep.equal([7, 120]);
    for (const tile of tiles) {
      const isShort = Number(tile.textContent) > 9999;
      const { fontSize } = getComputedStyle(tile, isShort ? '::after' : null);
      expect(parseFloat(fontSize), tile.textContent).to.be.at.least(9);
      expect(inkOf(tile).width).to.be.at.most(isShort ? 0 : tile.getBoundingClientRect().width);
    }
  });

  const ONLY_MOVES = {
    right: '1024 2048 128 . / 2048 1024 256 . / 1024 2048 512 . / 2048 1024 4096 .',
    left: '. 1024 2048 / . 2048 1024 / . 1024 2048',
    up: '. . . . . / 128 256 128 256 128 / 1024 2048 1024 2048 1024',
    down: '1024 2048 / 4096 8192 / . .',
  };
  for (const [direction, source] of Object.entries(ONLY_MOVES)) {
    it(`hides no number or badge under a hint to go ${direction}`, async () => {
      const game = await fixture(tag(source, `${DIAGRAM} ${small}`));
      expect(await game.hint()).to.equal(direction);
      const image = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
      const badges = { 1024: { image, badge: true }, 2048: { image, badge: true } };
      for (const [width, tiles] of [['120px'], ['400px'], ['400px', badges]]) {
        Object.assign(game, { tiles }).style.width = width;
        await settle(game);
        const numbers = deepAll(game, tiles ? '[part~=badge]' : '[part~=tile]');
        const arrows = deepAll(game, '[part~=arrow]');
        const hidden = numbers.filter((each) =>
          arrows.some((arrow) => isUnder(arrow, inkOf(each))),
        );
        expect([numbers.length * arrows.length > 0, hidden.length]).to.deep.equal([true, 0]);
      }
    });
  }
});

describe('a picture tile', () => {
  it('shows its number as a badge only if asked, and keeps its label for a screen reader', async () => {
    const game = await fixture(tag('2 4 / . .'));
    const image = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
    game.tiles = { 2: { label: 'Seed', image }, 4: { label: 'Sprout', image, badge: true } };
    await game.updateComplete;
    expect(deepAll(game, '[part~=badge]').map(({ textContent }) => textContent)).to.eql(['4']);
    expect(deepAll(game, '[role=gridcell]')[1].getAttribute('aria-label')).to.equal('Sprout');
  });
});

describe('a file that is not a save', () => {
  for (const [content, code] of [
    [CORNER, 'bad-size'],
    ['{"grid":{"size":4,"cells":[]},"score":0}', 'bad-size'],
    [Uint16Array.from(CORNER, (letter) => letter.charCodeAt()), 'bad-size'],
    ['2 . / . .', 'truncated'],
  ]) {
    it(`is called so, with the code ${code}: ${String(content).slice(0, 12)}`, async () => {
      const game = await fixture('<game-2048></game-2048>');
      const error = await game.load(new Blob([content])).catch((error) => error);
      await game.updateComplete;
      expect([error.code, alertOf(game)]).to.deep.equal([code, error.message]);
      expect(error.message).to.match(/^This is not a \.2048 file/);
      game.lang = 'de';
      await until(() => alertOf(game).startsWith('Das ist keine .2048-Datei'));
    });
  }

  it('is not the word for a save that is cut short', async () => {
    const game = await fixture('<game-2048></game-2048>');
    const error = await game.load(game.save().slice(0, 6)).catch((error) => error);
    expect(error.message).to.match(/cut short/);
  });
});
