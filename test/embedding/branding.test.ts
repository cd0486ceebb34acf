import { expect, fixture } from '@open-wc/testing';
import { deepAll, part } from '../support/dom.js';
import { GAMES } from '../support/games.js';
import { fakeKey } from '../support/input.js';
import { manifestOf } from '../support/manifest.js';
import { until } from '../support/mount.js';

for (const { tag, markup, screens, keys, play, progress } of GAMES) {
  const { slots } = manifestOf(tag);

  describe(`branding <${tag}>`, () => {
    for (const { name } of slots.filter(({ name }) => name !== 'status')) {
      it(`shows the page’s content in the ${name} card, above its buttons`, async () => {
        const game = await fixture(markup().replace('></', `><p slot="${name}">Ours</p></`));
        expect(game.firstChild.checkVisibility()).to.equal(false);
        await (screens[name] ?? screens.over)(game);
        const shown = [game.firstChild, part(game, 'card-title'), part(game, 'primary')];
        expect(shown.map((element) => element.checkVisibility())).to.eql([true, false, true]);
      });
    }

    it('shows only the listed controls, and turns off the keys of the rest', async () => {
      const game = await fixture(markup('controls="best menu"'));
      const shown = () =>
        deepAll(game, '[part~=stat], button:not([part~=pad])').map((each) => each.part[1]);
      expect(shown()).to.deep.equal(['best', 'menu']);
      play(game, keys.length);
      expect(fakeKey(game, { key: 'r' }).defaultPrevented).to.equal(false);
      expect(progress(game)).to.equal(keys.length);
      await Object.assign(game, { readOnly: true }).updateComplete;
      expect(shown()).to.deep.equal(['best']);
      await Object.assign(game, { controls: 'none' }).updateComplete;
      expect(Boolean(part(game, 'status-bar'))).to.equal(false);
    });

    it('opens its menu with M, and leaves Escape to the page when none is open', async () => {
      const game = await fixture(markup());
      fakeKey(game, { key: 'm' });
      await until(() => part(game, 'home'));
      const escapes = [1, 2].map(() => fakeKey(game, { key: 'Escape' }).defaultPrevented);
      expect(escapes).to.deep.equal([true, false]);
    });
  });
}
