import { expect, fixture } from '@open-wc/testing';
import { activate, deepAll, deepFocus, openFromMenu, part } from '../support/dom.js';
import { GAMES } from '../support/games.js';
import { fakeKey, press } from '../support/input.js';
import { listen, until } from '../support/mount.js';
import { boardFile, openSaves, SCREENS } from '../support/screens.js';

const NEARLY_LOST = [0, 8, 16, 32];

function overlap(one, other) {
  const [a, b] = [one, other].map((element) => element.getBoundingClientRect());
  return a.left < b.right && b.left < a.right && a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;
}

for (const { tag, markup, screens, resultSlot } of GAMES) {
  const form = `<form slot="${resultSlot}"><input type="hidden"><input style="width:99%"></form>`;
  const withForm = (attributes) => markup(attributes).replace('></', `>${form}</`);

  async function ended(html = markup()) {
    const game = await fixture(html);
    game.focus();
    await screens.over(game);
    await game.updateComplete;
    return game;
  }

  describe(`the result card of <${tag}>`, () => {
    it('is put away by its button and brought back, and the game stays as it is', async () => {
      const game = await ended();
      const [before, events] = [game.state, listen(game, 'game-change')];
      await activate(game, 'hide-result');
      expect([part(game, 'result'), part(game, 'overlay')]).to.eql([undefined, undefined]);
      await activate(game, 'show-result');
      expect([!!part(game, 'result'), game.state, events]).to.deep.equal([true, before, []]);
    });

    it('is put away by Escape, also from a form, and brought back by Enter', async () => {
      const [game, heard] = [await ended(withForm()), listen(document, 'keydown')];
      await press('Escape');
      expect([!!part(game, 'result'), heard.length]).to.deep.equal([false, 0]);
      await press('Escape', 'Enter');
      expect([!!part(game, 'result'), heard.map(({ key }) => key)]).to.eql([true, ['Escape']]);
    });

    it('comes again for the next game', async () => {
      const game = await ended();
      await activate(game, 'hide-result');
      await screens.over(game);
      await game.updateComplete;
      expect([!!part(game, 'result'), !!part(game, 'show-result')]).to.deep.equal([true, false]);
    });

    it('gives a form the keys, and lays no button over it', async () => {
      const game = await ended(withForm('style="width:300px"'));
      const before = game.state;
      await press(...'anna');
      const field = game.querySelector('input[style]');
      expect([field.value, game.state]).to.deep.equal(['anna', before]);
      const buttons = deepAll(part(game, 'result'), 'button');
      expect(buttons.filter((button) => overlap(button, field))).to.have.length(0);
    });

    it('gives the keys to a form that the page adds afterwards', async () => {
      const game = await ended();
      game.insertAdjacentHTML('beforeend', form);
      await until(() => deepFocus() === game.querySelector('input[style]'));
    });

    it('takes no focus for its form from a page that has it', async () => {
      const game = await fixture(withForm());
      await screens.over(game);
      await game.updateComplete;
      expect(document.activeElement.localName).to.equal('body');
    });
  });

  describe(`the screens of <${tag}>`, () => {
    it('take nothing from a key that was held before they came', async () => {
      const game = await fixture(markup());
      await activate(game, 'menu');
      game.focus();
      fakeKey(deepFocus(), { key: 'Enter', code: 'Enter' });
      await activate(game, 'help');
      const repeat = fakeKey(deepFocus(), { key: 'Enter', code: 'Enter', repeat: true });
      const fresh = fakeKey(deepFocus(), { key: 'Enter', code: 'Enter' });
      expect([repeat.defaultPrevented, fresh.defaultPrevented]).to.deep.equal([true, false]);
    });

    it('keep their buttons clear of an error, which goes once a retry has worked', async () => {
      const game = await fixture(markup('style="width:300px"'));
      await openFromMenu(game, 'backup');
      await game.importData('nonsense').catch(() => {});
      await game.updateComplete;
      expect(overlap(part(game, 'notice'), part(game, 'backup-menu'))).to.equal(false);
      await game.importData(game.exportData());
      await game.updateComplete;
      expect(!!part(game, 'notice')).to.equal(false);

      await screens.error(game);
      await screens.over(game);
      await game.updateComplete;
      expect(!!part(game, 'notice')).to.equal(false);
    });
  });
}

describe('a lost game', () => {
  for (const { markup, screens } of GAMES.filter(({ tag }) => /2048|square/.test(tag))) {
    it(`leads from the menu to the last board, or to a new game: ${markup()}`, async () => {
      const game = await fixture(markup());
      await screens.over(game);
      await activate(game, 'hide-result');
      await activate(game, 'menu');
      await activate(game, 'continue');
      expect([!!part(game, 'card'), game.state.status]).to.deep.equal([false, 'over']);
      await activate(game, 'menu');
      await activate(game, 'primary');
      expect(game.state.status).to.equal('ready');
    });
  }

  it('of 2048 gives way to a new one on Play', async () => {
    const game = await fixture('<game-2048></game-2048>');
    await SCREENS.over(game);
    for (const name of ['quit', 'play']) await activate(game, name);
    expect(game.state.status).to.equal('ready');
  });

  for (const mode of ['focus', 'page']) {
    it(`of 2048 sends the very next key to its form, with keyboard="${mode}"`, async () => {
      const game = await fixture(`<game-2048 keyboard="${mode}"><input slot="over"></game-2048>`);
      await game.load(boardFile(2, 2, NEARLY_LOST));
      if (mode === 'focus') game.focus();
      await press('ArrowLeft', ...'anna');
      expect([game.firstChild.value, game.state.over]).to.deep.equal(['anna', true]);
    });
  }
});

describe('2048’s keys', () => {
  it('save nothing on the Enter that confirms Japanese input in Safari', async () => {
    const game = await fixture('<game-2048></game-2048>');
    await openSaves(game);
    const saves = listen(game, 'game-save');
    for (const [keyCode, count] of [
      [229, 0],
      [13, 1],
    ]) {
      const event = new KeyboardEvent('keydown', { key: 'Enter' });
      part(game, 'field').dispatchEvent(
        Object.defineProperty(event, 'keyCode', { value: keyCode }),
      );
      expect(saves).to.have.length(count);
    }
  });

  it('stop autoplay by Space without scrolling the page', async () => {
    const game = await fixture('<game-2048 autoplay></game-2048>');
    const events = [fakeKey(game, { key: ' ' }), fakeKey(game, { key: ' ' })];
    const prevented = events.map(({ defaultPrevented }) => defaultPrevented);
    expect([game.autoplay, prevented]).to.deep.equal([false, [true, false]]);
  });
});
