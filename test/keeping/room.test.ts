import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import { activate, part } from '../support/dom.js';
import { fixtureText } from '../support/fixtures.js';
import { roomOf } from '../support/games/sokoban.js';
import { listen, patch } from '../support/mount.js';
import { openSaves, playMoves, saveAs } from '../support/screens.js';
import {
  changeDevice,
  keysOf,
  limitQuota,
  listed,
  noise,
  openTab,
  reload,
  storedSize,
} from '../support/storage.js';

const BOUND = 1_000_000;
/** About 90,000 characters when stored. */
const bulkyFile = (number) =>
  new Blob([
    `Collection: Bulk ${number}\n\n${roomOf(6 + number, 6)}\nTitle: ${noise(112_000, number)}`,
  ]);

async function playBulk(game, count, afterEach = () => {}) {
  for (let number = 1; number <= count; number++) {
    await game.load(bulkyFile(number));
    game.move('down');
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
      game.move('down');
    }
    const game = await reload('<game-sokoban storage-key="page 0"></game-sokoban>');
    expect([keysOf('levels').length, game.state.lurd]).to.deep.equal([1, 'd']);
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
    expect(part(game, 'notice').textContent).to.contain('oldest games were removed');
  });

  it('stays under the bound through many small games', async () => {
    const game = await fixture('<game-2048 width="8" height="8" hidden></game-2048>');
    let largest = 0;
    for (let count = 0; count < 1800; count++) {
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
    const lasting = Object.entries(localStorage).filter(([key]) => !/:(play|place)/.test(key));
    await playBulk(await fixture('<game-sokoban></game-sokoban>'), 14);
    expect({ ...localStorage }).to.include(Object.fromEntries(lasting));
    expect(lasting).to.have.length(6);
  });

  it('never loses the game in play of another widget, or of another tab', async () => {
    const beside = await fixture('<game-2048></game-2048>');
    const tab = await openTab('game-2048');
    playMoves(beside, 7);
    playMoves(await tab.visit('<game-2048></game-2048>', '/elsewhere'), 9);
    tab.hide();
    await playBulk(await fixture('<game-sokoban></game-sokoban>'), 25);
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

const flush = () => dispatchEvent(new Event('pagehide'));
const playRecords = (game) =>
  JSON.parse(game.exportData()).data.records.filter(([kind]) => kind === 'play');

/** Each takes about 10,000 characters, for its seed. */
function finishGames(game, count, first = 0) {
  for (let number = first; number < first + count; number++) {
    game.seed = noise(10_000, number);
    game.restart();
    playMoves(game, 99);
    game.seed = null;
  }
  flush();
}

describe('when room runs out', () => {
  it('finished games go before an older game that is not finished, and before a file', async () => {
    const long = await fixture('<game-2048 storage-key="long"></game-2048>');
    playMoves(long, 40);
    long.restart();
    playMoves(long, 3);
    const sokoban = await reload('<game-sokoban></game-sokoban>');
    await playBulk(sokoban, 2);
    const game = await reload('<game-2048 width="2" height="2" hidden></game-2048>');
    finishGames(game, 110);
    expect(storedSize()).to.be.below(BOUND);
    expect([playRecords(game).length < 100, part(game, 'notice')]).to.eql([true, undefined]);
    expect(playRecords(await reload('<game-2048 storage-key="long"></game-2048>'))).to.have.length(
      2,
    );
    expect(
      await listed(await reload('<game-sokoban></game-sokoban>'), 'collections', 'collection'),
    ).to.have.length(3);
  });

  it('the game in play of a closed page stays, with the file that it needs', async () => {
    playMoves(await fixture('<game-2048></game-2048>'), 7);
    const sokoban = await reload('<game-sokoban id="closed"></game-sokoban>');
    await sokoban.load(bulkyFile(40));
    sokoban.move('down');
    await playBulk(await reload('<game-sokoban></game-sokoban>'), 13);
    expect((await reload('<game-2048></game-2048>')).state.moves).to.equal(7);
    expect((await reload('<game-sokoban id="closed"></game-sokoban>')).state).to.include({
      levelCount: 1,
      lurd: 'd',
    });
  });

  it('a full backup pushes out none of the device’s own games, and the player is told', async () => {
    const markup = '<game-2048 width="2" height="2" hidden></game-2048>';
    const source = await fixture(markup);
    finishGames(source, 100, 1000);
    const text = source.exportData();
    changeDevice();
    const game = await fixture(markup);
    finishGames(game, 30);
    const [own, errors] = [keysOf('play'), listen(game, 'game-error')];
    await game.importData(text);
    const merged = game.exportData();
    await game.importData(text);
    playMoves(game, 1);
    flush();
    expect(keysOf('play')).to.include.members(own);
    expect([
      storedSize() < BOUND,
      errors.length,
      playRecords(game).length >=
        JSON.parse(merged).data.records.filter(([kind]) => kind === 'play').length,
    ]).to.eql([true, 1, true]);
  });

  it('a write that the browser refuses takes the place of finished games', async () => {
    finishGames(await fixture('<game-2048 width="2" height="2" hidden></game-2048>'), 3);
    limitQuota(0);
    const errors = listen(document, 'game-error');
    playMoves(await reload('<game-2048 id="other"></game-2048>'), 25);
    expect([(await reload('<game-2048 id="other"></game-2048>')).state.moves, errors]).to.eql([
      25,
      [],
    ]);
  });
});

describe('what is stored', () => {
  it('for a finished game is little more than its replay', async () => {
    const game = await fixture('<game-2048></game-2048>');
    playMoves(game, 9999);
    flush();
    const [key] = keysOf('play');
    expect(game.state.over).to.equal(true);
    expect(key.length + localStorage[key].length).to.be.below(game.replay().length + 420);
  });

  it('for 1,000 solutions of 500 moves is two bits a move, and comes back from a backup', async () => {
    const lurd = `${'du'.repeat(249)}R`;
    const levels = Array.from({ length: 1000 }, (_, at) =>
      roomOf(6 + (at % 40), 4 + Math.floor(at / 40)),
    );
    const file = levels
      .map((level) => `${level}\n\nBest solution (tile-arcade)\n${lurd}\n`)
      .join('\n');
    const game = await fixture('<game-sokoban hidden></game-sokoban>');
    await game.load(new Blob([file]));
    game.restart();
    flush();
    const size = keysOf('solved').reduce(
      (sum, key) => sum + key.length + localStorage[key].length,
      0,
    );
    expect(size).to.be.within(167_000, 215_000);
    const text = game.exportData();
    changeDevice();
    const other = await fixture('<game-sokoban hidden></game-sokoban>');
    await other.importData(text);
    expect(other.state.solvedCount).to.equal(1000);
    expect((await other.save().text()).replaceAll('\n', '').split(lurd)).to.have.length(1001);
  });
});
