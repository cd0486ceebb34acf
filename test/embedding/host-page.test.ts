// What frameworks, slide decks and dialogs need. The package check has the real libraries.
import { expect, fixture, fixtureSync } from '@open-wc/testing';
import { activate, deepAll, deepFocus, openFromMenu, part } from '../support/dom.js';
import { freshPage } from '../support/fresh-page.js';
import { GAMES } from '../support/games.js';
import { click, fakeKey, press } from '../support/input.js';
import { holdLongTimers } from '../support/long-timers.js';
import { frames, listen, mountAll, patch, until } from '../support/mount.js';
import { openSaves } from '../support/screens.js';

const hearKeys = () => listen(document, 'keydown', 'keypress', 'keyup');
const keysIn = (events) => [...new Set(events.map(({ key }) => key))];

/** Answers no request, and gives each one's signal. */
function stallFetches() {
  const signals = [];
  patch(window, 'fetch', {
    value(_, { signal }) {
      signals.push(signal);
      return new Promise((_, reject) => (signal.onabort = () => reject(signal.reason)));
    },
  });
  return signals;
}

for (const { tag, markup, keys, progress, play, freeze, focusPart = 'board' } of GAMES) {
  describe(`<${tag}> in a host page`, () => {
    for (const mode of ['focus', 'page']) {
      it(`keeps the keys that it uses from the page, with keyboard="${mode}"`, async () => {
        const heard = hearKeys();
        const game = await fixture(markup(`keyboard="${mode}"`));
        if (mode === 'focus') game.focus();
        await press(...keys, 'm', 'Escape', 'b');
        expect([progress(game), keysIn(heard)]).to.deep.equal([keys.length, ['b']]);
      });
    }

    it('keeps the keys that press its buttons from the page, but not Tab', async () => {
      const [game, heard] = [await fixture(markup()), hearKeys()];
      part(game, 'menu').focus();
      await press('Enter', 'Tab');
      expect([!!part(game, 'home'), keysIn(heard)]).to.deep.equal([true, ['Tab']]);
    });

    it('lets the page hear a click', async () => {
      const [game, heard] = [await fixture(markup()), listen(document, 'mousedown', 'click')];
      await click(part(game, 'board'));
      expect(heard.map(({ type }) => type)).to.deep.equal(['mousedown', 'click']);
    });

    it('takes the keys by `autofocus`, but not from a field that has them', async () => {
      const game = await fixture(markup('autofocus'));
      await press(keys[0]);
      expect(progress(game)).to.equal(1);
      const field = fixtureSync('<input>');
      field.focus();
      await fixture(markup('autofocus'));
      expect(deepFocus() === field).to.equal(true);
    });

    it('takes the keys by the platform’s own `focus()`', async () => {
      const game = await fixture(markup());
      HTMLElement.prototype.focus.call(game);
      expect(deepFocus().closest('[part=board]')).not.to.equal(null);
      await press(keys[0]);
      expect(progress(game)).to.equal(1);
    });

    it('gives the keys back on a click beside its frame', async () => {
      const game = await fixture(markup('style="padding-left:900px;width:300px"'));
      await click(part(game, focusPart));
      await click(game);
      expect(document.activeElement.localName).to.equal('body');
    });

    it('reads each option as a server’s React writes it, and "false" as off', async () => {
      const options = [...customElements.get(tag).elementProperties];
      for (const [name, { attribute: given, type }] of options) {
        const attribute = typeof given === 'string' ? given : name;
        if (type !== Boolean && !attribute.includes('-')) continue;
        const valueOf = async (text) => (await fixture(markup(text)))[name];
        const value = {
          'four-chance': 0.5,
          'undo-limit': 2,
          'move-limit': 9,
          'time-limit': 9,
          'storage-key': 'k',
          'time-zone': 'local',
        }[attribute];
        expect(await valueOf(`${name}="${value ?? ''}"`), name).to.equal(value ?? true);
        if (type === Boolean) expect(await valueOf(`${attribute}="false"`), name).to.equal(false);
      }
    });

    it('stores nothing with `nostorage`', async () => {
      const game = await fixture(markup('nostorage'));
      play(game, 3);
      game.remove();
      expect(localStorage).to.have.length(0);
    });

    it('keeps its game and its looks in another document, and back', async () => {
      const { page } = await freshPage('<div style="width:280px"></div>');
      const game = await fixture(markup('style="width:280px" keyboard="page"'));
      const home = game.parentNode;
      const looks = () => {
        const { width } = part(game, 'restart').getBoundingClientRect();
        return [width, getComputedStyle(part(game, 'frame')).backgroundColor, progress(game)];
      };
      play(game, 4);
      await game.updateComplete;
      const before = looks();
      page.document.body.firstChild.append(game);
      await game.updateComplete;
      expect(looks()).to.deep.equal(before);
      home.append(game);
      expect(looks()).to.deep.equal(before);

      page.document.body.firstChild.append(game);
      await frames();
      fakeKey(page.document.body, { key: keys.at(tag === 'game-runner' ? -1 : 0) });
      freeze?.(game);
      expect(progress(game)).to.equal(5);
    });

    it('gives up a `src` that is replaced or removed, and asks again on its return', async () => {
      const signals = stallFetches();
      const box = await mountAll(`<${tag} src="/first"></${tag}>`);
      const [game, errors] = [box.firstChild, listen(box, 'game-error')];
      const aborted = () => signals.map(({ aborted }) => aborted);
      await Object.assign(game, { src: '/second' }).updateComplete;
      box.prepend(game);
      await frames();
      expect(aborted()).to.deep.equal([true, false]);
      game.remove();
      await frames();
      box.append(game);
      await frames();
      expect([aborted(), errors]).to.deep.equal([[true, true, false], []]);
    });

    it('ends a `src` that stalls in fetch-failed', async () => {
      const [signals, timers] = [stallFetches(), holdLongTimers()];
      const errors = listen(await fixture(`<${tag} src="/slow"></${tag}>`), 'game-error');
      timers.fire();
      await until(() => errors.length);
      expect([errors[0].detail.error.code, signals[0].aborted]).to.eql(['fetch-failed', true]);
    });
  });
}

describe('2048’s save menu in a host page', () => {
  it('keeps what is typed from the page', async () => {
    const [game, heard] = [await fixture('<game-2048></game-2048>'), hearKeys()];
    await openSaves(game);
    part(game, 'field').focus();
    await press('m', 'y', ' ', '1', 'ArrowLeft', 'b');
    expect([part(game, 'field').value, keysIn(heard)]).to.deep.equal(['my b1', []]);
  });

  it('has its looks when it first opens in another document', async () => {
    const { page, errors } = await freshPage('<div></div>');
    const game = await fixture('<game-2048></game-2048>');
    page.document.body.append(game);
    await openFromMenu(game, 'saves');
    await activate(game, 'save');
    const { display } = getComputedStyle(part(game, 'save-menu'));
    expect([display, deepAll(game, '[part=save-item]').length, errors]).to.eql(['block', 1, []]);
  });
});
