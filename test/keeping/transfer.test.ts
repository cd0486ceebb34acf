import { expect, fixture, oneEvent } from '@open-wc/testing';
import { seedRandom } from '../../src/shared/core/random.js';
import { activate, deepAll, openFromMenu, part } from '../support/dom.js';
import { GAMES } from '../support/games.js';
import { dropFile } from '../support/input.js';
import { listen, patch, until } from '../support/mount.js';
import { boardFile, openSaves, playMoves, saveAs } from '../support/screens.js';
import { changeDevice, choose, keysOf, limitQuota, listed, reload } from '../support/storage.js';

const flush = async () => {
  dispatchEvent(new Event('pagehide'));
  await Promise.resolve();
};
/** Records are ordered by the clock. */
const laterMoment = (now = Date.now()) => until(() => Date.now() > now);
const sealed = (data, version = 3) =>
  JSON.stringify({ version, checksum: seedRandom(JSON.stringify(data)), data });
const recordsOf = (text, kind) => JSON.parse(text).data.records.filter(([name]) => name === kind);

async function pickFile(game, file) {
  patch(HTMLInputElement.prototype, 'click', {
    value() {
      Object.defineProperty(this, 'files', { value: [file], configurable: true });
      this.dispatchEvent(new Event('change'));
    },
  });
  await activate(game, 'open');
}

for (const { tag, markup, play, progress, screens, setBest } of GAMES) {
  /** A device that keeps nothing, so that several can be open at once. */
  const device = async (text) => {
    const game = await fixture(markup('no-storage'));
    if (text) await game.importData(text);
    return game;
  };

  describe(`the data of <${tag}>`, () => {
    it('carries the game in play, its levels and the bests to another device, for good', async () => {
      const game = await fixture(markup());
      await (setBest ?? screens.over)(game);
      game.restart();
      game.pause?.();
      const [text, state] = [game.exportData(), game.state];
      changeDevice();
      await (await fixture(markup())).importData(text);
      const arrived = await reload(markup());
      await until(() => arrived.state.finishable !== null);
      expect(arrived.state).to.deep.equal(state);
      expect(state.best).not.to.be.oneOf([0, null]);
    });

    it('is the same string until something changes, through a reload too', async () => {
      const game = await fixture(markup());
      const empty = game.exportData();
      play(game, 3);
      const text = game.exportData();
      expect(text).to.equal(game.exportData()).and.not.equal(empty);
      expect((await reload(markup())).exportData()).to.equal(text);
      expect((await reload(markup('storage-key="other"'))).exportData()).to.equal(empty);
    });

    it('changes nothing when it is imported twice, or where it came from', async () => {
      const source = await device();
      play(source, 4);
      const game = await fixture(markup());
      play(game, 2);
      await game.importData(source.exportData());
      await flush();
      const before = [game.state, game.exportData(), { ...localStorage }];
      const events = listen(game, 'game-change', 'game-data');
      await game.importData(source.exportData());
      await game.importData(game.exportData());
      await flush();
      expect([game.state, game.exportData(), { ...localStorage }, events]).to.eql([...before, []]);
    });

    it('is one game after going back and forth, and two if both devices played on', async () => {
      const phone = await device();
      play(phone, 2);
      const old = phone.exportData();
      const laptop = await device(old);
      play(laptop, 3);
      for (const text of [laptop.exportData(), old]) await phone.importData(text);
      expect([progress(phone), recordsOf(phone.exportData(), 'play').length]).to.eql([5, 1]);

      play(phone, 1);
      phone.exportData();
      await laterMoment();
      play(laptop, 4);
      for (let round = 0; round < 2; round++) {
        await laptop.importData(phone.exportData());
        await phone.importData(laptop.exportData());
      }
      for (const game of [phone, laptop]) {
        expect([progress(game), recordsOf(game.exportData(), 'play').length]).to.eql([9, 2]);
      }
    });

    it('lets a page adopt a guest’s game at login, and keeps players apart', async () => {
      for (const storage of ['', 'no-storage']) {
        const game = await reload(markup(storage));
        play(game, 3);
        const guest = game.exportData();
        game.storageKey = 'ana';
        await game.importData(guest);
        expect(progress(game)).to.equal(3);
        game.storageKey = 'bo';
        expect([progress(game), recordsOf(game.exportData(), 'play')]).to.deep.equal([0, []]);
        game.storageKey = 'ana';
        expect(progress(game)).to.equal(3);
      }
    });

    it('goes on being played last after an import from a clock that runs ahead', async () => {
      const { now } = Date;
      let ahead = 3_600_000;
      patch(Date, 'now', { value: () => now() + ahead });
      const source = await device();
      play(source, 2);
      const text = source.exportData();
      ahead = 0;
      const game = await reload(markup());
      await game.importData(text);
      play(game, 1);
      await game.importData(text);
      sessionStorage.clear();
      expect(progress(await reload(markup()))).to.equal(3);
    });

    it('is read as people save it', async () => {
      const source = await device();
      play(source, 2);
      const text = source.exportData();
      const pretty = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n');
      const reordered = JSON.stringify(JSON.parse(text), (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
      );
      for (const saved of [`\ufeff${text}\r\n`, pretty, reordered])
        expect(progress(await device(saved))).to.equal(2);
    });

    it('is refused whole if it is bad or too large', async () => {
      const source = await device();
      play(source, 5);
      const text = source.exportData();
      const { data } = JSON.parse(text);
      const withRecord = (record) => sealed({ ...data, records: [...data.records, record] });
      const game = await fixture(markup());
      play(game, 1);
      await flush();
      const [before, errors] = [[game.state, { ...localStorage }], listen(game, 'game-error')];
      const bad = [
        ...[undefined, null, 7, {}, '', 'null', '{}', 'Milk, eggs', text.slice(0, -9)],
        text.replace(/"playedAt":1/, '"playedAt":2'),
        sealed(data, 4),
        sealed({ ...data, game: 'chess' }),
        withRecord(['play', 'x', { playedAt: 1 }]),
        withRecord(['__proto__', 'x', {}]),
      ];
      const large = [text.padEnd(16 * 2 ** 20 + 1), `[${'{},'.repeat(2_000_000)}{}]`];
      const codes = [];
      for (const given of [...bad, ...large])
        codes.push(await game.importData(given).catch(({ code }) => code));
      await flush();
      expect(codes).to.deep.equal([...bad.map(() => 'bad-data'), 'too-large', 'too-large']);
      expect([game.state, { ...localStorage }, errors.length]).to.eql([...before, codes.length]);
    });

    it('fires game-data only for a change, after the move’s own events, and at the autosave’s pace', async () => {
      const game = await fixture(markup());
      const texts = [game.exportData()];
      game.addEventListener('game-data', () => texts.push(game.exportData()));
      const events = listen(document, 'game-data', 'game-change');
      await openFromMenu(game);
      await flush();
      expect(texts).to.have.length(1);
      play(game, 20);
      await oneEvent(game, 'game-data');
      await flush();
      await flush();
      expect(texts).to.deep.equal([texts[0], game.exportData()]);
      expect([events.at(-1).type, events.at(-1).detail]).to.eql([
        'game-data',
        { game: tag.slice(5) },
      ]);
    });

    it('goes to a new phone as a file, by the menu', async () => {
      const game = await fixture(markup());
      play(game, 4);
      let file;
      patch(URL, 'createObjectURL', { value: (blob) => ((file = blob), 'blob:none') });
      patch(HTMLAnchorElement.prototype, 'click', {
        value() {
          file = new File([file], this.download);
        },
      });
      await openFromMenu(game, 'backup', 'download');
      expect(file.name).to.match(/^game-\w+-backup-[\d-]{10}\.json$/);

      changeDevice();
      const fresh = await fixture(markup());
      await openFromMenu(fresh, 'backup');
      await pickFile(fresh, new Blob(['Milk, eggs']));
      await until(() => part(fresh, 'notice')?.textContent.includes('not a backup'));
      await pickFile(fresh, file);
      await until(() => part(fresh, 'card-text').textContent.includes('has been added'));
      expect([progress(fresh), part(fresh, 'notice')]).to.deep.equal([4, undefined]);

      changeDevice();
      limitQuota(0);
      const full = await fixture(markup());
      dropFile(full, file);
      await until(() => part(full, 'card-text')?.textContent.includes('could not store'));
      expect(progress(full)).to.equal(4);
    });
  });
}

describe('2048’s data', () => {
  const visit = (attributes = '') => reload(`<game-2048 ${attributes}></game-2048>`);
  const namesIn = (game) =>
    deepAll(part(game, 'save-menu'), 'bdi').map(({ textContent }) => textContent);

  it('joins saves, and a deleted one stays deleted', async () => {
    let game = await visit();
    await openSaves(game);
    for (const name of ['Kept', 'Restored', 'Gone']) {
      await saveAs(game, name);
      await laterMoment();
    }
    const old = game.exportData();
    const news = oneEvent(game, 'game-data');
    for (const name of ['Gone', 'Restored', 'Restored']) {
      const row = deepAll(game, '[part~=save-item]').find((each) => each.innerText.includes(name));
      part(row, 'delete').click();
      await game.updateComplete;
    }
    await news;
    await game.importData(old);
    for (const name of ['back', 'saves']) await activate(game, name);
    expect(namesIn(game)).to.deep.equal(['Restored', 'Kept']);
    const latest = game.exportData();

    changeDevice();
    game = await visit();
    await openSaves(game);
    await saveAs(game, 'Here');
    for (const text of [old, latest, old]) await game.importData(text);
    await game.updateComplete;
    expect(namesIn(game)).to.deep.equal(['Here', 'Restored', 'Kept']);
  });

  it('only improves a best, and keeps in play a game that was played later', async () => {
    const source = await visit('no-storage');
    playMoves(source, 10);
    const text = source.exportData();
    await laterMoment();
    const game = await visit();
    playMoves(game, 50);
    const { state } = game;
    await game.importData(text);
    expect(game.state).to.deep.equal(state);
    await choose(game, 'recent', 'recent-item');
    expect(game.state).to.include({ moves: 10, best: state.best });
  });

  for (const rule of [
    'seed="contest"',
    'four-chance="0"',
    'undo-limit="0"',
    'controls="menu" width="5"',
  ]) {
    it(`hands no other game to a page with ${rule}`, async () => {
      const source = await visit('no-storage');
      playMoves(source, 10);
      const game = await visit(`id="contest" ${rule}`);
      await game.importData(source.exportData());
      expect([game.state.moves, await listed(game, 'recent', 'recent-item')]).to.eql([0, []]);
      expect(keysOf('play')).to.have.length(1);
    });
  }

  it('has a game that only the page has loaded, and stores none of it', async () => {
    const game = await visit();
    const news = oneEvent(game, 'game-data');
    await game.load(boardFile(2, 2, [2, 0, 0, 0]));
    await news;
    const [text, state] = [game.exportData(), game.state];
    const other = await visit('no-storage');
    await other.importData(text);
    expect([other.state, localStorage.length]).to.deep.equal([state, 0]);
  });
});

describe('the runner’s data', () => {
  it('brings the player’s looks, but not over the page’s', async () => {
    const source = await fixture('<game-runner no-storage></game-runner>');
    await Object.assign(source, { skin: 'cat', tune: 'rush' }).updateComplete;
    const game = await fixture('<game-runner tune="drift"></game-runner>');
    await game.importData(source.exportData());
    expect(game).to.include({ skin: 'cat', tune: 'drift' });
  });
});
