// How the screens are arranged, and how a page opens them.
import { expect, fixture } from '@open-wc/testing';
import { activate, deepAll, middleOf, openFromMenu, part } from '../support/dom.js';
import { GAMES } from '../support/games.js';
import { roomOf } from '../support/games/sokoban.js';
import { click, press } from '../support/input.js';
import { frames, mountAll, settle, until } from '../support/mount.js';
import { loseGame, openSaves, playMoves, saveAs } from '../support/screens.js';
import { listed, reload } from '../support/storage.js';

const boxOf = (element) => element.getBoundingClientRect();

function overlap(one, other) {
  const [a, b] = [one, other].map(boxOf);
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

const SCREEN_PARTS = {
  menu: 'home',
  saves: 'save-menu',
  recent: 'recent-games',
  statistics: 'statistics-screen',
  backup: 'backup-menu',
  settings: 'settings-card',
  help: 'how-to-play',
  levels: 'level-picker',
};
const HAS = {
  'game-2048': 'menu saves recent statistics backup settings help',
  'game-sokoban': 'menu saves backup settings help levels',
  'game-square': 'menu backup settings help levels',
  'game-runner': 'menu backup settings help',
};

for (const { tag, markup, play, screens } of GAMES) {
  describe(`the screens of <${tag}>`, () => {
    it('has at most eight entries on its menu, and one main one', async () => {
      const game = await fixture(markup());
      await (screens.menuWithNotes ?? screens.home)(game);
      const entries = deepAll(part(game, 'home'), 'button');
      expect(entries.length).to.be.within(5, 8);
      expect(entries.filter((entry) => entry.part.contains('primary'))).to.have.length(1);
    });

    it('opens those that it has for the page, whatever controls says', async () => {
      const game = await fixture(markup('controls="none"'));
      const opened = [];
      for (const [screen, name] of Object.entries({ ...SCREEN_PARTS, review: '', replay: '' })) {
        const didOpen = game.open(screen);
        await game.updateComplete;
        if (didOpen && part(game, name)) opened.push(screen);
        else expect(didOpen, screen).to.equal(false);
        expect(game.open('game')).to.equal(true);
      }
      expect(opened.join(' ')).to.equal(HAS[tag]);
    });

    it('goes back to the menu only if the page has one or has opened it', async () => {
      const game = await fixture(markup('controls="none"'));
      game.open('help');
      await activate(game, 'back');
      expect(Boolean(part(game, 'card'))).to.equal(false);
      game.open('menu');
      await activate(game, 'help');
      await activate(game, 'back');
      expect(part(game, 'home')).not.to.equal(undefined);
    });

    it('keeps captions off the board, even with large text', async () => {
      const game = await fixture(markup('style="width:360px"'));
      part(game, 'frame').style.fontSize = '200%';
      expect(overlap(part(game, 'first-line'), part(game, 'board'))).to.equal(0);
    });

    it('keeps counting after a page translator has swapped its text', async () => {
      const [game, plain] = (await mountAll(markup('no-storage').repeat(2))).children;
      const counters = (each) => deepAll(each, '[part~=stat-value]');
      for (const node of counters(game).flatMap(({ childNodes }) => [...childNodes])) {
        if (node.nodeType !== Node.TEXT_NODE) continue;
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      }
      const before = counters(game).map(({ textContent }) => textContent);
      for (const each of [game, plain]) play(each, 7);
      await Promise.all([game.updateComplete, plain.updateComplete]);
      const [shown, right] = [game, plain].map((each) => counters(each).map((c) => c.textContent));
      expect(shown).to.eql(right).and.not.eql(before);
    });
  });
}

describe('the screens of 2048', () => {
  for (const [width, attributes] of [
    [240, ''],
    [360, 'lang="de" share="replay"'],
    [600, ''],
  ]) {
    it(`leave the last board in view at ${width} px`, async () => {
      const game = await fixture(`<game-2048 ${attributes} style="width:${width}px"></game-2048>`);
      loseGame(game);
      await frames(3);
      await settle(game);
      const board = part(game, 'board');
      expect(overlap(part(game, 'over'), board) / overlap(board, board)).to.be.below(0.01);
      expect(['restart', 'menu', 'quit'].map((name) => !!part(part(game, 'over'), name))).to.eql([
        true,
        true,
        true,
      ]);
      expect([game.open('review'), game.state.maxTile]).to.eql([true, 256]);
    });
  }

  it('put autoplay’s buttons and the points on no tile and no label', async () => {
    const game = await fixture('<game-2048 seed="a" style="width:360px"></game-2048>');
    playMoves(game, 8);
    game.autoplay = true;
    await until(() => part(game, 'stop') && part(game, 'points'));
    expect(overlap(part(game, 'stop'), part(game, 'board'))).to.equal(0);
    expect(overlap(part(game, 'points'), part(game, 'stat-label'))).to.equal(0);
  });

  it('warn before autoplay, and name it as the reason in a loaded save', async () => {
    const game = await fixture('<game-2048></game-2048>');
    playMoves(game, 3);
    await openSaves(game);
    await saveAs(game, 'Mine');
    await activate(game, 'load');
    await openFromMenu(game, 'tools');
    expect(part(game, 'autoplay').textContent).to.contain('cannot be your best');
    await activate(game, 'autoplay');
    await until(() => game.state.moves > 3);
    game.autoplay = false;
    await game.updateComplete;
    expect(part(game, 'no-best').textContent).to.contain('autoplay');
  });

  it('show a new save during a search', async () => {
    const game = await fixture('<game-2048></game-2048>');
    await openSaves(game);
    await saveAs(game, 'One');
    const [search] = deepAll(game, '[type=search]');
    search.value = 'one';
    search.dispatchEvent(new Event('input'));
    await saveAs(game, 'Two');
    expect(part(game, 'save-item').textContent).to.match(/Two[^]*Saved just now/);
  });
});

describe('the screens of Sokoban', () => {
  const levels = Array.from({ length: 55 }, (_, at) => roomOf(6 + at, 5)).join('\n\n');

  it('open the picker at the level in play', async () => {
    const game = await fixture(`<game-sokoban source="${levels}" level="54"></game-sokoban>`);
    await openFromMenu(game, 'levels');
    const [current] = deepAll(game, '[part~=level-button][aria-current=true]');
    expect(overlap(current, part(game, 'level-picker'))).to.be.closeTo(
      overlap(current, current),
      1,
    );
  });

  it('put “Play the rest” away from Hint', async () => {
    const game = await fixture('<game-sokoban></game-sokoban>');
    await game.hint();
    await game.updateComplete;
    const hint = part(game, 'hint');
    expect(game.shadowRoot.elementFromPoint(...middleOf(hint)).closest('button')).to.equal(hint);
  });

  it('bring a message into the window', async () => {
    const game = await fixture('<game-sokoban style="margin-top:70vh"></game-sokoban>');
    game.open('saves');
    await game.updateComplete;
    part(game, 'field').value = 'uuuuuuuuuuuu';
    part(game, 'play').focus({ preventScroll: true });
    await activate(game, 'play');
    expect(boxOf(part(game, 'notice')).bottom).to.be.at.most(innerHeight + 1);
  });

  it('remove a collection from the list, and restore it', async () => {
    const markup = '<game-sokoban></game-sokoban>';
    let game = await fixture(markup);
    const file = new File([roomOf(7, 5)], 'Attic.sok');
    await game.load(file);
    game.move('down');
    await openFromMenu(game, 'collections', 'delete', 'delete');
    game = await reload(markup);
    expect(await listed(game, 'collections', 'collection')).to.have.length(2);
    await openFromMenu(game, 'collections', 'delete');
    game = await reload(markup);
    expect(await listed(game, 'collections', 'collection')).to.have.length(1);
    await game.load(file);
    expect([(await listed(game, 'collections', 'collection')).length, game.state.lurd]).to.eql([
      2,
      'd',
    ]);
  });
});

describe('keyboard="page"', () => {
  const game = (style) => `<game-2048 keyboard="page" width="8" style="${style}"></game-2048>`;

  it('gives the keys to the game most in view', async () => {
    const page = await mountAll(game('margin-top:-300px;width:240px') + game('width:240px'));
    await frames(3);
    await press('ArrowLeft', 'ArrowRight');
    expect([...page.children].map(({ state }) => state.moves > 0)).to.eql([false, true]);
  });

  it('goes on after a click on the page’s button, which keeps its own keys', async () => {
    const page = await mountAll(
      `<button>Like</button><div role="tablist"><button>Tab</button></div>${game()}`,
    );
    const [button, tabs, played] = page.children;
    let clicks = 0;
    button.onclick = () => clicks++;
    await click(tabs.firstChild);
    await press('ArrowLeft', 'ArrowRight');
    expect(played.state.moves).to.equal(0);
    await click(button);
    await press('ArrowLeft', 'ArrowRight', 'Enter');
    expect([played.state.moves > 0, clicks]).to.eql([true, 2]);
  });

  it('ends autoplay with the Enter that answers the last card', async () => {
    const played = await fixture('<game-2048 keyboard="page" width="2" height="2"></game-2048>');
    playMoves(played, 99);
    played.autoplay = true;
    await settle(played);
    await press('Enter');
    expect([played.state.over, played.autoplay]).to.eql([false, false]);
  });
});
