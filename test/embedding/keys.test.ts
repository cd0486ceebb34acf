import { expect, fixture } from '@open-wc/testing';
import { deepAll, deepFocus, part } from '../support/dom.js';
import { GAMES } from '../support/games.js';
import { click, fakeKey, press } from '../support/input.js';
import { frames, listen, mountAll } from '../support/mount.js';

for (const adapter of GAMES) {
  const { tag, markup, keys, progress, play, screens, resultSlot } = adapter;
  const { focusPart = 'board', actionEvent = 'game-move', noUndo } = adapter;
  const prevented = (events) => events.splice(0).map((event) => event.defaultPrevented);

  describe(`<${tag}> and the keyboard`, () => {
    for (const mode of ['focus', 'page']) {
      it(`leaves the page’s controls alone, with keyboard="${mode}"`, async () => {
        const box = await mountAll(`<input><textarea></textarea><p contenteditable>.</p>
          <select></select><span></span>${markup(`keyboard="${mode}"`)}`);
        const hidden = box.querySelector('span').attachShadow({ mode: 'closed' });
        hidden.innerHTML = '<input>';
        const game = box.querySelector(tag);
        play(game, 3);
        const before = game.state;
        for (const control of [...[...box.children].slice(0, 4), hidden.firstChild]) {
          control.focus();
          await press(...'nruwasd', ...keys.filter((key) => !'nruwasd'.includes(key)));
        }
        expect(box.firstChild.value).to.equal('nruwasd');
        expect(game.state).to.deep.equal(before);
      });
    }

    it('leaves a form in its slots alone', async () => {
      const game = await fixture(markup().replace('></', `><input slot="${resultSlot}"></`));
      await screens.over(game);
      const before = game.state;
      game.querySelector('input').focus();
      await press(...'nru');
      expect([game.querySelector('input').value, game.state]).to.deep.equal(['nru', before]);
    });

    it('takes the arrows from the page only while it has focus', async () => {
      const [game, events] = [await fixture(markup()), []];
      const note = (event) => events.push(event);
      // On the way down, since a key that the game has used does not come back up.
      document.documentElement.addEventListener('keydown', note, true);
      await press(...keys);
      expect([progress(game), prevented(events)]).to.deep.equal([0, keys.map(() => false)]);
      game.focus();
      await press(...keys);
      expect([progress(game), prevented(events)]).to.eql([keys.length, keys.map(() => true)]);
      document.documentElement.removeEventListener('keydown', note, true);
    });

    it('leaves Ctrl, Cmd and Alt to the browser', async () => {
      const game = await fixture(markup());
      play(game, 3);
      for (const modifier of ['ctrlKey', 'metaKey', 'altKey']) {
        const events = [...keys, ...'nru'].map((key) => fakeKey(game, { key, [modifier]: true }));
        expect(prevented(events)).not.to.include(true);
      }
      expect(progress(game)).to.equal(3);
    });

    it('gives page keys to the visible widget last used, and to no other', async () => {
      const small = markup('keyboard="page" style="display:inline-flex;width:240px"');
      const games = [...(await mountAll(small.repeat(3))).children];
      const pressOnPage = async (key) => {
        document.activeElement.blur();
        await frames(3);
        await press(key);
        return games.map(progress);
      };
      expect(await pressOnPage(keys[0])).to.deep.equal([1, 0, 0]);
      await click(part(games[2], focusPart));
      await click(part(games[1], focusPart));
      expect(await pressOnPage(keys[0])).to.deep.equal([1, 1, 0]);
      games[1].style.visibility = 'hidden';
      expect(await pressOnPage(keys[0])).to.deep.equal([1, 1, 1]);
      games[2].style.translate = '0 -200vh';
      expect(await pressOnPage(keys[1])).to.deep.equal([2, 1, 1]);
      games[0].keyboard = 'focus';
      expect(await pressOnPage(keys[2])).to.deep.equal([2, 1, 1]);
    });

    it('counts a key once when it has focus in page mode', async () => {
      const game = await fixture(markup('keyboard="page"'));
      const moves = listen(game, actionEvent);
      game.focus();
      await press(...keys);
      expect(moves).to.have.length(keys.length);
    });

    it('takes keys after a click on the board, a counter or a disabled button', async () => {
      for (const name of noUndo ? [focusPart, 'stat'] : [focusPart, 'stat', 'undo']) {
        const game = await fixture(markup('no-storage'));
        await click(part(game, name));
        await press(keys[0]);
        expect(progress(game), name).to.equal(1);
        game.remove();
      }
    });

    it('takes keys after a button disables itself, by mouse or by keyboard', async function () {
      // Undo is the only button that does.
      if (noUndo) this.skip();
      const game = await fixture(markup());
      const byKeyboard = (button) => (button.focus(), press('Enter'));
      for (const use of [click, byKeyboard]) {
        play(game, 1 - progress(game));
        await game.updateComplete;
        await use(part(game, 'undo'));
        await frames();
        expect([progress(game), part(game, 'undo').disabled]).to.deep.equal([0, true]);
        await press(keys[0]);
        expect(progress(game)).to.equal(1);
      }
    });

    it('lets Tab reach every control, with a visible ring, and leave again', async () => {
      const box = await mountAll(`<input>${markup()}<input>`);
      const game = box.querySelector(tag);
      const stops = deepAll(game, 'button:enabled:not([tabindex]), [tabindex="0"]');
      box.firstChild.focus();
      for (const stop of stops) {
        await press('Tab');
        expect(deepFocus() === stop, stop.outerHTML).to.equal(true);
        expect(getComputedStyle(stop.closest('[role=grid]') ?? stop).outlineStyle).to.equal(
          'solid',
        );
      }
      await press('Tab');
      expect(document.activeElement === box.lastChild).to.equal(true);
    });

    it('moves focus into a menu, and gives it back', async () => {
      const game = await fixture(markup());
      const opener = part(game, 'menu');
      opener.focus();
      await press('Enter');
      await game.updateComplete;
      expect(deepFocus().closest('[role=dialog]')).not.to.equal(null);
      await press('Escape');
      expect(deepFocus() === opener).to.equal(true);
    });

    it('answers a card with Enter in page mode, where it never had the focus', async () => {
      const game = await fixture(markup('keyboard="page"'));
      await screens.over(game);
      await frames(3);
      expect(document.activeElement === document.body).to.equal(true);
      const clicks = listen(part(game, 'primary'), 'click');
      await press('Enter');
      expect(clicks).to.have.length(1);
    });

    it('takes focus into the game-over card only if it had focus', async () => {
      const box = await mountAll(`<input>${markup()}${markup()}`);
      const [field, idle, played] = box.children;
      field.focus();
      await screens.over(idle);
      expect(document.activeElement === field).to.equal(true);
      played.focus();
      await screens.over(played);
      expect(deepFocus().closest('[part~=result]')).not.to.equal(null);
    });
  });
}
