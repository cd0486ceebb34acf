import { expect, fixture, fixtureCleanup, fixtureSync, oneEvent } from '@open-wc/testing';
import { seedRandom } from '../../src/shared/core/random.js';
import { activate, part } from '../support/dom.js';
import { GAMES } from '../support/games.js';
import { listen, patch } from '../support/mount.js';
import { limitQuota } from '../support/storage.js';

const stored = () => ({ ...localStorage });
const recordOf = (data) =>
  JSON.stringify({ version: 3, checksum: seedRandom(JSON.stringify(data)), data });
const pathsIn = (value, path = []) =>
  Object.entries(typeof value === 'object' ? (value ?? {}) : {})
    .slice(0, Array.isArray(value) ? 1 : undefined)
    .flatMap(([name, inner]) => [[...path, name], ...pathsIn(inner, [...path, name])]);
const changed = (record, path, junk) => {
  path.slice(0, -1).reduce((parent, name) => parent[name], record)[path.at(-1)] = junk;
  return record;
};
const refuse = (name) => () => {
  throw new DOMException('Refused', name);
};

for (const { tag, markup, play, progress, screens, setBest, useEverything } of GAMES) {
  async function playAndLeave(count, attributes = '') {
    const game = await fixture(markup(attributes));
    play(game, count);
    fixtureCleanup();
    return game;
  }

  describe(`<${tag}> and storage`, () => {
    it('writes nothing before the first action, then only versioned records of its own', async () => {
      await useEverything(await fixture(markup()));
      fixtureCleanup();
      expect([stored(), sessionStorage.length]).to.deep.equal([{}, 0]);
      await (screens.saves ?? screens.game)(await fixture(markup()));
      fixtureCleanup();
      expect(localStorage.length).to.be.above(0);
      for (const [key, record] of Object.entries(stored())) {
        expect(key).to.match(/^tile-arcade:/);
        expect(JSON.parse(record).version).to.be.at.least(1);
      }
    });

    it('neither reads nor writes with no-storage', async () => {
      const storage = localStorage;
      let uses = 0;
      for (const name of ['localStorage', 'sessionStorage']) {
        patch(window, name, { get: () => (uses++, storage) });
      }
      const game = await fixture(markup('no-storage'));
      play(game, 9);
      await useEverything(game);
      fixtureCleanup();
      expect(uses).to.equal(0);
    });

    it('switches to the game of another storage-key, and leaves both whole', async () => {
      await playAndLeave(5, 'storage-key="bob"');
      const game = await fixture(markup('storage-key="alice"'));
      play(game, 2);
      const progressUnder = (storageKey) => progress(Object.assign(game, { storageKey }));
      expect(['bob', 'nobody', 'alice'].map(progressUnder)).to.deep.equal([5, 0, 2]);
    });

    it('keeps the game and the bests once no-storage is lifted', async () => {
      const game = await fixture(markup('no-storage id="a"'));
      await (setBest ?? screens.over)(game);
      const { best } = game.state;
      expect(best).not.to.be.oneOf([0, null]);
      game.noStorage = false;
      const before = game.state;
      fixtureCleanup();
      const after = (await fixture(markup('id="a"'))).state;
      expect([before.best, after.best, progress({ state: after })]).to.eql([
        best,
        best,
        progress({ state: before }),
      ]);
    });

    it('tries a src again after a visit on which it failed, though the player played', async () => {
      const visit = async () => {
        const box = fixtureSync('<div></div>');
        const failed = oneEvent(box, 'game-error');
        box.innerHTML = `<${tag} src="/absent"></${tag}>`;
        return [box.firstChild, await failed];
      };
      patch(window, 'fetch', { value: () => Promise.reject(new TypeError('Offline')) });
      play((await visit())[0], 1);
      fixtureCleanup();
      expect((await visit())[1].detail.error.code).to.equal('fetch-failed');
    });

    const faults = {
      blocked: () => patch(window, 'localStorage', { get: refuse('SecurityError') }),
      absent: () => patch(window, 'localStorage', { value: null }),
    };
    for (const [name, fault] of Object.entries(faults)) {
      it(`plays on in silence when storage is ${name}`, async () => {
        fault();
        const errors = listen(document, 'game-error');
        const game = await fixture(markup());
        play(game, 9);
        await useEverything(game);
        fixtureCleanup();
        expect([progress(game), errors]).to.deep.equal([9, []]);
      });
    }

    it('plays on when storage is full, says so once, and offers the backup', async () => {
      limitQuota(0);
      const errors = listen(document, 'game-error');
      const game = await fixture(markup());
      for (let round = 0; round < 3; round++) {
        play(game, 3);
        dispatchEvent(new Event('pagehide'));
        await game.updateComplete;
      }
      expect([progress(game), errors.map(({ detail }) => detail.error.code)]).to.eql([
        9,
        ['storage-failed'],
      ]);
      expect(part(game, 'notice').textContent).to.contain('no room');
      await activate(game, 'remedy');
      expect([!!part(game, 'backup-menu'), part(game, 'notice')]).to.eql([true, undefined]);
    });

    it('stores everything with the next write, once full storage has room again', async () => {
      const quota = limitQuota(0);
      const game = await fixture(markup());
      await (setBest ?? screens.over)(game);
      // The runner's own choice. To the others it is nothing.
      game.skin &&= 'cat';
      await game.updateComplete;
      const parent = game.parentNode;
      game.remove();
      expect(stored()).to.deep.equal({});
      quota.lift();
      parent.append(game);
      game.restart();
      fixtureCleanup();
      const again = await fixture(markup());
      const kept = ({ skin, state }) => [
        skin,
        state.best,
        state.levelCount,
        state.map,
        state.cells,
      ];
      expect(kept(again)).to.deep.equal(kept(game));
      expect(again.state.best).not.to.be.oneOf([0, null]);
    });

    const damages = {
      'cut short': (text) => text.slice(0, -9),
      'of another shape': () => '{"version":1,"data":{"session":{}}}',
      null: () => 'null',
      'of the wrong shape under the right checksum': () => recordOf({ session: {}, attempts: [] }),
      'from a newer version': (text) => JSON.stringify({ ...JSON.parse(text), version: 999 }),
    };
    for (const [name, damage] of Object.entries(damages)) {
      it(`starts anew and leaves alone records that are ${name}`, async () => {
        await playAndLeave(20);
        for (const [key, text] of Object.entries(stored())) localStorage[key] = damage(text);
        const damaged = Object.values(stored());
        expect(progress(await playAndLeave(15))).to.equal(15);
        expect(Object.values(stored())).to.include.members(damaged);
        expect(progress(await playAndLeave(0))).to.equal(15);
      });
    }

    /** Spoils each field of a game's own record in turn, and then of the one that points to it. */
    async function expectNewGames(pathsOf, spoil) {
      await playAndLeave(20);
      const whole = stored();
      for (const [key, text] of Object.entries(whole).filter(([key]) => /:pla(y|ce):/.test(key))) {
        for (const path of pathsOf(JSON.parse(text))) {
          for (const spoilt of spoil(text, path)) {
            localStorage.clear();
            Object.assign(localStorage, whole, { [key]: spoilt });
            expect(progress(await playAndLeave(1)), path.join()).to.equal(1);
            expect(Object.values(stored())).to.include(spoilt);
          }
        }
      }
    }

    it('never crashes on a record with any one field missing or of the wrong type', () =>
      expectNewGames(pathsIn, (text, path) =>
        [undefined, [{}], -1].map((junk) => JSON.stringify(changed(JSON.parse(text), path, junk))),
      ));

    it('refuses a record with any one field of the wrong type, though its checksum is right', () =>
      expectNewGames(
        ({ data }) => pathsIn(data),
        (text, path) => [recordOf(changed(JSON.parse(text).data, path, [{}]))],
      ));

    it('keeps one copy of what it cannot read, however often its own write is refused', async () => {
      await playAndLeave(2);
      const key = Object.keys(localStorage).find((name) => name.includes(':place:'));
      localStorage[key] = 'junk';
      const quota = limitQuota(0);
      const game = await fixture(markup());
      for (let round = 0; round < 3; round++) {
        play(game, 1);
        dispatchEvent(new Event('pagehide'));
      }
      quota.lift();
      play(game, 1);
      fixtureCleanup();
      expect(Object.values(stored()).filter((text) => text === 'junk')).to.have.length(1);
      expect(progress(await playAndLeave(0))).to.equal(4);
    });
  });
}
