import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import { GAMES } from '../support/games.js';
import { ROOM } from '../support/games/sokoban.js';
import { dropFile } from '../support/input.js';
import { listen, patch, until } from '../support/mount.js';
import { choose, keysOf, listed, openTab, reload } from '../support/storage.js';

async function twoTabs(tag, markup, prepare) {
  const [first, second] = [await openTab(tag), await openTab(tag)];
  prepare(await first.visit(markup));
  first.hide();
  await second.visit(markup);
  return [first, second];
}

for (const { tag, markup, play, progress } of GAMES) {
  describe(`<${tag}> in two tabs`, () => {
    it('shows the other tab’s moves on return, as the same game', async () => {
      const [first, second] = await twoTabs(tag, markup(), (game) => play(game, 5));
      play(second.game, 10);
      second.hide();
      const changes = listen(first.game, 'game-change');
      first.show();
      expect([progress(first.game), changes.at(-1).detail.reason]).to.eql([15, 'restore']);
      play(first.game, 1);
      first.hide();
      second.show();
      expect([progress(second.game), keysOf('play').length]).to.deep.equal([16, 1]);
    });

    it('follows at once in a window that is on show', async () => {
      const game = await fixture(markup('storage-key="both"'));
      play(game, 2);
      dispatchEvent(new Event('pagehide'));
      const other = await openTab(tag);
      play(await other.visit(markup('storage-key="both"')), 4);
      other.hide();
      await until(() => progress(game) === 6);
    });

    it('keeps both games if both played on, and each tab reloads into its own', async () => {
      const [first, second] = await twoTabs(tag, markup(), (game) => play(game, 5));
      play(second.game, 10);
      second.hide();
      play(first.game, 2);
      first.show();
      second.show();
      expect([first, second].map(({ game }) => progress(game))).to.deep.equal([7, 15]);
      for (const tab of [first, second]) play(await tab.reload(), 1);
      const reloaded = [await first.reload(), await second.reload()];
      expect([...reloaded.map(progress), keysOf('play').length]).to.deep.equal([8, 16, 2]);
    });

    it('does not store a game again that the site has wiped from another tab', async () => {
      const { page } = await openTab(tag);
      const game = await fixture(markup());
      play(game, 3);
      // Stores the moves now, so that no later write replaces the keys that are to be removed.
      dispatchEvent(new Event('pagehide'));
      const heard = listen(window, 'storage');
      const keys = Object.keys(localStorage);
      for (const key of keys) page.localStorage.removeItem(key);
      await until(() => heard.some(({ key, newValue }) => key === keys.at(-1) && !newValue));
      game.noCards = true;
      await game.updateComplete;
      for (const type of ['focus', 'pagehide']) dispatchEvent(new Event(type));
      expect(localStorage).to.have.length(0);
      play(game, 1);
      expect(progress(await reload(markup()))).to.equal(4);
    });

    it('shows on coming back the game that was played on another page of its storage-key', async () => {
      const [waiting, other] = [await openTab(tag), await openTab(tag)];
      await waiting.visit(markup('storage-key="one"'));
      waiting.hide();
      play(await other.visit(markup('storage-key="one"')), 3);
      other.hide();
      waiting.show();
      expect(progress(waiting.game)).to.equal(3);
    });

    it('dates no later game by a clock that was a year ahead', async () => {
      const { now } = Date;
      let ahead = 365 * 86_400_000;
      patch(Date, 'now', { value: () => now() + ahead });
      play(await fixture(markup()), 2);
      fixtureCleanup();
      ahead = 0;
      play(await fixture(markup()), 1);
      sessionStorage.clear();
      const game = await reload(markup());
      const dates = JSON.parse(game.exportData()).data.records.flatMap(
        ([, , data]) => data.playedAt ?? [],
      );
      expect([progress(game), Math.max(...dates) < now() + 1000]).to.eql([3, true]);
    });
  });
}

describe('the game of a tab that has been closed', () => {
  const WAYS = {
    'game-2048': ['recent', 'recent-item'],
    'game-sokoban': ['levels', 'other-game'],
    'game-square': ['levels', 'other-game'],
  };
  for (const { tag, markup, play, progress } of GAMES.filter(({ tag }) => WAYS[tag])) {
    it(`is in the menu of <${tag}>`, async () => {
      const [first, second] = await twoTabs(tag, markup(), (game) => play(game, 5));
      play(second.game, 10);
      second.game.remove();
      play(first.game, 2);
      expect(await listed(first.game, ...WAYS[tag])).to.have.length(1);
      await choose(first.game, ...WAYS[tag]);
      expect(progress(first.game)).to.equal(15);
      await choose(first.game, ...WAYS[tag]);
      expect(progress(first.game)).to.equal(7);
    });
  }
});

describe('two tabs with different level files', () => {
  const LEVELS = { 'game-sokoban': ROOM, 'game-square': '.....\n.....\n..@..\n.....\n....F' };
  for (const [tag, level] of Object.entries(LEVELS)) {
    it(`each reload into their own file and moves in <${tag}>`, async () => {
      const tabs = [await openTab(tag), await openTab(tag)];
      for (const tab of tabs) await tab.visit(`<${tag}></${tag}>`);
      const states = [];
      for (const [index, { game }] of tabs.entries()) {
        dropFile(game, `${level}\n\n`.repeat(index + 2));
        await until(() => game.state.levelCount === index + 2);
        game.move(index ? 'up' : 'left');
        states.push(game.state);
      }
      for (const tab of tabs) await tab.reload();
      expect(tabs.map(({ game }) => game.state)).to.deep.equal(states);
      expect(states.map(({ status }) => status)).to.deep.equal(['playing', 'playing']);
    });
  }
});
