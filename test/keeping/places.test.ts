import { expect, fixture, fixtureSync } from '@open-wc/testing';
import { pageOf } from '../../src/shared/storage/index.js';
import { labelled } from '../support/dom.js';
import { GAMES } from '../support/games.js';
import { playMoves } from '../support/screens.js';
import { choose, listed, openTab, reload } from '../support/storage.js';

const OTHER_SETUPS = {
  'game-2048': [{ seed: 'daily' }, { width: '7' }],
  'game-sokoban': [{ level: '2' }],
  'game-square': [{ level: '1' }],
  'game-runner': [{ map: 'thicket' }],
};

describe('the name of a page', () => {
  for (const [path, page] of [
    ['/', ''],
    ['/index.html', ''],
    ['/games/index.php', '/games'],
    ['/games/@0', '/games@0'],
    ['/games/index.htm#a', '/games#a'],
    ['/@ana/games', '/@ana/games'],
    ['/index.html/more', '/index.html/more'],
    ['/games/reindex.html', '/games/reindex.html'],
  ]) {
    it(`is "${page}" for ${path}`, () => expect(pageOf(path)).to.equal(page));
  }
});

for (const { tag, markup, play, progress } of GAMES) {
  describe(`the place of <${tag}>`, () => {
    it('resumes each setup’s own game on arrival', async () => {
      const setups = [{}, ...OTHER_SETUPS[tag]].map((attributes) => {
        const template = Object.assign(document.createElement('template'), { innerHTML: markup() });
        const element = template.content.firstChild;
        for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
        return element.outerHTML;
      });
      for (const [index, setup] of setups.entries()) play(await reload(setup), index + 2);
      for (const [index, setup] of setups.entries()) {
        expect(progress(await reload(setup))).to.equal(index + 2);
      }
    });

    it('is the same by /games/, /games/index.html and /games, and by no other path', async () => {
      const tab = await openTab(tag);
      play(await tab.visit(markup(), '/games/'), 3);
      const found = [];
      for (const path of ['/games/index.html', '/games', '/games/other.html', '/']) {
        found.push(progress(await tab.visit(markup(), path)));
      }
      expect(found).to.deep.equal([3, 3, 0, 0]);
    });

    for (const movesAfter of [0, 2]) {
      it(`goes along with pushState, with ${movesAfter} moves after it`, async () => {
        const tab = await openTab(tag);
        play(await tab.visit(markup(), '/first'), 3);
        tab.page.history.pushState(null, '', '/second');
        if (movesAfter) play(tab.game, movesAfter);
        expect(progress(await tab.reload())).to.equal(3 + movesAfter);
        expect(progress(await tab.visit(markup(), '/first'))).to.equal(3 + movesAfter);
      });
    }

    it('stays behind when a router changes the address and then takes the widget away', async () => {
      const tab = await openTab(tag);
      play(await tab.visit(markup(), '/second'), 2);
      play(await tab.visit(markup(), '/first'), 5);
      tab.page.history.pushState(null, '', '/second');
      tab.page.document.body.innerHTML = markup();
      expect(progress(tab.game)).to.equal(2);
      expect(progress(await tab.visit(markup(), '/first'))).to.equal(5);
    });
  });
}

describe('the setup of <game-2048>', () => {
  async function resizedAndPlayed() {
    const box = fixtureSync('<div><game-2048 width="4"></game-2048></div>');
    const game = box.firstChild;
    await game.updateComplete;
    labelled(game, 'More columns').click();
    playMoves(game, 6);
    return [box, game];
  }

  it('deals anew for a live change once the player has acted, and keeps both games', async () => {
    playMoves(await fixture('<game-2048 seed="b"></game-2048>'), 9);
    const game = await reload('<game-2048 seed="a"></game-2048>');
    playMoves(game, 2);
    game.seed = 'b';
    expect(game.state.moves).to.equal(0);
    await choose(game, 'recent', 'recent-item');
    expect(game.state.moves).to.equal(9);
    expect((await reload('<game-2048 seed="a"></game-2048>')).state.moves).to.equal(2);
  });

  it('survives a copy of the page’s own markup after a resize', async () => {
    const [box, game] = await resizedAndPlayed();
    const copy = box.innerHTML;
    box.innerHTML = copy;
    expect(box.firstChild.state).to.deep.equal(game.state).and.include({ width: 5, moves: 6 });
    playMoves(box.firstChild, 2);
    expect((await reload('<game-2048 width="4"></game-2048>')).state.moves).to.equal(8);
    expect((await reload('<game-2048 width="5"></game-2048>')).state.moves).to.equal(0);
  });

  it('lists the game when a morph sets the old width again', async () => {
    const [, game] = await resizedAndPlayed();
    game.setAttribute('width', '4');
    expect(game.state).to.include({ width: 4, moves: 0 });
    expect(game.getAttributeNames()).to.deep.equal(['width']);
    expect((await listed(game, 'recent', 'recent-item'))[0]).to.contain('5×4');
  });
});
