import { expect, fixture } from '@open-wc/testing';
import { seedRandom } from '../../src/shared/core/random.js';
import { playMoves } from '../support/screens.js';
import {
  changeDevice,
  choose,
  keysOf,
  limitQuota,
  listed,
  noise,
  openTab,
  reload,
} from '../support/storage.js';

const NAMES = ['2048', 'sokoban', 'square', 'runner'];
const read = async (name, file) => (await fetch(`/test/fixtures/${name}/${file}.json`)).json();
const version1 = async (name) => {
  const pinned = await read(name, 'storage-v1');
  return pinned.storage ?? pinned;
};
const recordOf = (data) =>
  JSON.stringify({ version: 1, checksum: seedRandom(JSON.stringify(data)), data });
const oldKeys = () => Object.keys(localStorage).filter((key) => /:game(:|$)/.test(key));

/** The state, and each state that undo leads to. A custom map's search may not have ended. */
function statesOf(game) {
  const states = [{ ...game.state, finishable: undefined }];
  while (game.undo?.()) states.push(game.state);
  return JSON.parse(JSON.stringify(states));
}

/** A state may have gained fields since it was pinned. */
function expectPinned(states, pinned) {
  expect(states).to.have.length(pinned.length);
  states.forEach((state, index) => expect(state).to.deep.include(pinned[index]));
}

for (const name of NAMES) {
  const markup = (key, more = '') => `<game-${name} storage-key="${key}" ${more}></game-${name}>`;

  describe(`the records of ${name}`, () => {
    async function onEachOldGame(check) {
      const storage = await version1(name);
      const keys = Object.keys(storage).flatMap((key) => /"(\w+)":game$/.exec(key)?.[1] ?? []);
      expect(keys).to.have.length.above(0);
      for (const key of keys) {
        const arrive = () => {
          changeDevice();
          Object.assign(localStorage, storage);
          return fixture(markup(key));
        };
        await check(key, arrive, statesOf(await arrive()), storage);
      }
    }

    /** Counts as the player's action, and leaves the game as it is. */
    async function act(game) {
      const address = location.href;
      history.replaceState(null, '', '/moved');
      dispatchEvent(new Event('pagehide'));
      history.replaceState(null, '', address);
      await game.updateComplete;
    }

    it('of version 1 stay as they are until the player acts', () =>
      onEachOldGame(async (key, arrive, _, storage) => {
        (await arrive()).exportData();
        await reload(markup(key));
        expect({ ...localStorage }).to.deep.equal(storage);
      }));

    it('of version 1 are the same game once they have been migrated', () =>
      onEachOldGame(async (key, arrive, states) => {
        await act(await arrive());
        expect(oldKeys().filter((old) => old.includes(`"${key}"`))).to.deep.equal([]);
        sessionStorage.clear();
        expect(statesOf(await reload(markup(key)))).to.deep.equal(states);
      }));

    it('of version 1 outlast a migration that has no room', () =>
      onEachOldGame(async (key, arrive, states) => {
        const game = await arrive();
        const full = limitQuota(0);
        await act(game);
        const again = await reload(markup(key));
        full.lift();
        expect(statesOf(again)).to.deep.equal(states);
      }));

    it('of version 1 are in an export', () =>
      onEachOldGame(async (key, arrive, states) => {
        const text = (await arrive()).exportData();
        changeDevice();
        const game = await fixture(markup(key));
        await game.importData(text);
        expect(statesOf(game)).to.deep.equal(states);
      }));

    it('of version 1 and of the wrong shape are left alone, and a new game starts', async () => {
      const [key, text] = [`tile-arcade:${name}:"odd":game`, recordOf({ setup: 7, session: {} })];
      localStorage[key] = text;
      const game = await fixture(markup('odd'));
      expect(game.state.status).to.equal('ready');
      game.restart();
      expect([localStorage[key], keysOf('place').length]).to.eql([text, 1]);
    });

    for (const version of [2, 3]) {
      it(`of version ${version} open whole, from storage and from an export`, async () => {
        const { storage, exported, states } = await read(name, `storage-v${version}`);
        Object.assign(localStorage, storage);
        const game = await fixture(markup('fixture'));
        const fromStorage = game.exportData();
        if (version === 3) expect(fromStorage).to.equal(exported);
        expectPinned(statesOf(game), states);
        changeDevice();
        const other = await fixture(markup('fixture'));
        await other.importData(exported);
        await other.importData(exported);
        expect(other.exportData()).to.equal(fromStorage);
        expectPinned(statesOf(other), states);
      });
    }
  });
}

describe('a version 1 game of 2048', () => {
  async function storeAt(...places) {
    const text = (await version1('2048'))['tile-arcade:2048:"fixture":game'];
    for (const place of places) localStorage[`tile-arcade:2048:game:${place}`] = text;
  }

  it('is found by each address of its page', async () => {
    await storeAt('/games/index.html#g');
    const tab = await openTab('game-2048');
    const game = await tab.visit('<game-2048 id="g"></game-2048>', '/games/');
    expect([game.undo(), game.state.moves, oldKeys()]).to.deep.equal([true, 49, []]);
  });

  it('outlasts a game of another setup at its place', async () => {
    await storeAt(`${location.pathname}#g`);
    playMoves(await fixture('<game-2048 id="g" seed="other"></game-2048>'), 3);
    const game = await reload('<game-2048 id="g"></game-2048>');
    expect([game.undo(), game.state.moves]).to.deep.equal([true, 49]);
  });

  it('is among another page’s recent games, and is one game with what is played there', async () => {
    await storeAt('/old#g');
    const game = await fixture('<game-2048></game-2048>');
    await choose(game, 'recent', 'recent-item', 'Score 328');
    game.redo();
    game.restart();
    const tab = await openTab('game-2048');
    const there = await tab.visit('<game-2048 id="g"></game-2048>', '/old');
    dispatchEvent(new Event('pagehide'));
    playMoves(there, 1);
    expect((await listed(there, 'recent', 'recent-item')).join()).to.match(
      /^4×4 · Score 412[^×]*$/,
    );
  });

  it('is one game when two tabs migrate it', async () => {
    await storeAt('/#g');
    const tabs = [await openTab('game-2048'), await openTab('game-2048')];
    for (const tab of tabs) {
      await tab.visit('<game-2048 id="g"></game-2048>');
      tab.hide();
    }
    for (const tab of tabs) {
      tab.game.undo();
      tab.hide();
    }
    expect(keysOf('play')).to.have.length(1);
  });
});

describe('a version 1 game of Sokoban', () => {
  const level = '#####\n#@$.#\n#   #\n#####\n';
  const game = (fromFile, setup = '0,0') => {
    const setId = `1-${seedRandom(String(seedRandom('5,######   ##   ######,6,7:0,8:0'))).toString(36)}`;
    return recordOf({ setup, setId, fromFile, index: 0, log: 'd', future: '' });
  };
  const KEY = 'tile-arcade:sokoban:"old":game';

  it('resumes on the page’s own levels', async () => {
    localStorage[KEY] = game(false, `0,${seedRandom(level)}`);
    const markup = `<game-sokoban storage-key="old" source="${level}"></game-sokoban>`;
    (await fixture(markup)).move('right');
    expect([(await reload(markup)).state.lurd, oldKeys()]).to.deep.equal(['dr', []]);
  });

  it('keeps a file that is too large for today’s records', async () => {
    localStorage[KEY] = game(true);
    localStorage[`${KEY}:levels`] = recordOf(`${level}Title: ${noise(1_200_000, 1)}`);
    const markup = '<game-sokoban storage-key="old"></game-sokoban>';
    (await fixture(markup)).move('right');
    expect((await reload(markup)).state.lurd).to.equal('dr');
  });
});

describe('a version 2 map of the runner with blank lines under it', () => {
  it('keeps its attempts and its best, though the lines no longer count', async () => {
    const { text, storage, attempts, best } = await read('runner', 'blank-lines-v2');
    Object.assign(localStorage, storage);
    const game = await fixture(`<game-runner storage-key="fixture" source="${text}"></game-runner>`);
    expect(game.state).to.include({ attempts, best, status: 'ready' });
  });
});
