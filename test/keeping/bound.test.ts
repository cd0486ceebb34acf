import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import { toDrop } from '../../src/shared/storage/internal/room.js';
import { activate } from '../support/dom.js';
import { fixtureText } from '../support/fixtures.js';
import { ROOM } from '../support/games/sokoban.js';
import { patch, until } from '../support/mount.js';
import { openSaves, playMoves, saveAs } from '../support/screens.js';
import { keysOf, listed, noise, openTab, reload, storedSize } from '../support/storage.js';

const BOUND = 1_000_000;
/** About 90,000 characters when stored. */
const bulkyFile = (number) =>
  new Blob([
    `Collection: Bulk ${number}\n\n${`${ROOM}\n\n`.repeat(number)}${ROOM}\nTitle: ${noise(112_000, number)}`,
  ]);

async function playBulk(game, count, afterEach = () => {}) {
  for (let number = 1; number <= count; number++) {
    await game.load(bulkyFile(number));
    game.move('up');
    dispatchEvent(new Event('pagehide'));
    afterEach();
  }
}

describe('the share of storage', () => {
  it('holds one copy of a collection that 44 pages use', async () => {
    const file = bulkyFile(1);
    for (let page = 0; page < 44; page++) {
      const game = await reload(`<game-sokoban storage-key="page ${page}"></game-sokoban>`);
      await game.load(file);
      game.move('up');
    }
    const game = await reload('<game-sokoban storage-key="page 0"></game-sokoban>');
    expect([keysOf('levels').length, game.state.lurd]).to.deep.equal([1, 'u']);
    expect(storedSize()).to.be.below(140_000);
  });

  it('stays small for a run-length file', async () => {
    const game = await fixture('<game-sokoban hidden></game-sokoban>');
    await game.load(new Blob(['256#|#@$.251-#|253(#254-#|)256#\n\n'.repeat(20)]));
    game.move('down');
    const resumed = await reload('<game-sokoban hidden></game-sokoban>');
    expect(resumed.state).to.include({ levelCount: 20, lurd: 'd' });
    expect(storedSize()).to.be.below(15_000);
  });

  it('stays under the bound, and loses the least recently played first', async () => {
    const game = await fixture('<game-sokoban></game-sokoban>');
    await playBulk(game, 25, () => expect(storedSize()).to.be.below(BOUND));
    const titles = (await listed(game, 'collections', 'collection')).slice(1);
    const numbers = titles.map((title) => Number(/Bulk (\d+)/.exec(title)[1]));
    expect(numbers).to.deep.equal(numbers.map((_, index) => 25 - index));
    expect(numbers.length).to.be.at.least(9);
    expect(keysOf('play')).to.have.length(numbers.length);
  });

  it('stays under the bound through a thousand small games', async () => {
    const game = await fixture('<game-2048 width="8" height="8" hidden></game-2048>');
    let largest = 0;
    for (let count = 0; count < 1000; count++) {
      playMoves(game, 6);
      game.restart();
      dispatchEvent(new Event('pagehide'));
      if (count % 10 === 0) largest = Math.max(largest, storedSize());
    }
    expect(largest).to.be.within(0.85 * BOUND, BOUND);
    expect([game.undo(), game.state.moves]).to.deep.equal([true, 6]);
  });

  it('never loses a save, a best, a version 1 record or the host’s own keys', async () => {
    const game = await fixture('<game-2048></game-2048>');
    playMoves(game, 20);
    await openSaves(game);
    await saveAs(game, 'Mine');
    await activate(game, 'back');
    fixtureCleanup();
    const { storage } = JSON.parse(await fixtureText('storage-v1.json'));
    Object.assign(localStorage, storage, { host: noise(2000, 1) });
    const lasting = Object.entries(localStorage).filter(
      ([key]) => !/:(play|place|growth)/.test(key),
    );
    await playBulk(await fixture('<game-sokoban></game-sokoban>'), 14);
    expect({ ...localStorage }).to.include(Object.fromEntries(lasting));
    expect([lasting.length, keysOf('2048:play')]).to.deep.equal([6, []]);
  });

  it('never loses the game in play of another widget, or of another tab', async () => {
    const beside = await fixture('<game-2048></game-2048>');
    const tab = await openTab('game-2048');
    playMoves(beside, 7);
    playMoves(await tab.visit('<game-2048></game-2048>', '/elsewhere'), 9);
    tab.hide();
    await playBulk(await fixture('<game-sokoban></game-sokoban>'), 25);
    await until(() => keysOf('2048:play').length === 2 && keysOf('2048:place').length === 2);
    expect((await tab.reload()).state.moves).to.equal(9);
    expect((await reload('<game-2048></game-2048>')).state.moves).to.equal(7);
  });

  it('is used as much by a move with 200 games stored as with 1', async () => {
    async function usesOfMoves() {
      const game = await reload('<game-2048 width="8" height="8" seed="same"></game-2048>');
      game.restart();
      const storage = localStorage;
      let uses = 0;
      const counting = new Proxy(storage, {
        get: (_, name) => (uses++, storage[name].bind(storage)),
        ownKeys: () => ((uses += storage.length), Reflect.ownKeys(storage)),
      });
      let isCounting = true;
      patch(window, 'localStorage', { get: () => (isCounting ? counting : storage) });
      for (let count = 0; count < 20; count++) {
        playMoves(game, 1);
        dispatchEvent(new Event('pagehide'));
      }
      isCounting = false;
      return uses;
    }
    await usesOfMoves();
    const withOne = await usesOfMoves();
    const game = await reload('<game-2048 width="2" hidden></game-2048>');
    for (let count = 0; count < 200; count++) {
      playMoves(game, 1);
      game.restart();
    }
    // A write that leaves a record's length as it was has a little less to do.
    expect(await usesOfMoves()).to.be.within(20, withOne + 40);
    expect(keysOf('play').length).to.be.above(200);
  });
});

describe('choosing what to drop', () => {
  const holdings = [
    { key: 'levels', size: 50, playedAt: 0 },
    { key: 'unused levels', size: 5, playedAt: 0 },
    { key: 'new', size: 5, playedAt: 30 },
    { key: 'later on levels', size: 5, playedAt: 20, needs: 'levels' },
    { key: 'early on levels', size: 5, playedAt: 5, needs: 'levels' },
    { key: 'middle', size: 5, playedAt: 10 },
  ];

  it('takes the oldest first, and levels after the last game that needs them', () => {
    expect(toDrop(holdings, 21, [])).to.deep.equal([
      'unused levels',
      'early on levels',
      'middle',
      'later on levels',
      'levels',
    ]);
  });

  it('passes over what is in play, and stops once there is room', () => {
    expect(toDrop(holdings, 10, ['early on levels'])).to.deep.equal(['unused levels', 'middle']);
  });
});
