import { expect, fixture } from '@open-wc/testing';
import { activate, deepAll, openFromMenu, part } from '../support/dom.js';
import { GAMES } from '../support/games.js';
import { reload } from '../support/storage.js';

const keysOf = (game) => deepAll(game, 'kbd').map(({ textContent }) => textContent);
const boxesOf = (game) =>
  ['frame', 'board'].map((name) => part(game, name).getBoundingClientRect().toJSON());

for (const { tag, markup, play } of GAMES) {
  describe(`"How to play" of <${tag}>`, () => {
    it('has a picture for each piece, and the keys of the controls that are shown', async () => {
      const game = await fixture(markup());
      await openFromMenu(game, 'help');
      const pieces = deepAll(part(game, 'how-to-play'), '.pieces li');
      expect(pieces).to.have.length.above(3);
      for (const piece of pieces) {
        expect(piece.querySelector('.sample').getBoundingClientRect().width).to.be.above(24);
        expect(piece.textContent.trim()).to.have.length.above(10);
      }
      expect(keysOf(game)).to.include.members(['R', 'M']);
      await Object.assign(game, { controls: 'menu' }).updateComplete;
      expect(keysOf(game)).to.include('M').and.not.include('R');
      await activate(game, 'back');
      expect(!!part(game, 'home')).to.equal(true);
    });

    it('has one line until the first move, whose going moves nothing', async () => {
      const game = await fixture(markup('no-storage style="width:300px"'));
      const [line, before] = [part(game, 'first-line'), boxesOf(game)];
      expect(line.checkVisibility()).to.equal(true);
      play(game, 1);
      game.restart();
      await game.updateComplete;
      expect([!!part(game, 'first-line'), boxesOf(game)]).to.deep.equal([false, before]);
    });

    it('has no such line once anything is stored, even for a new game on another page', async () => {
      await fixture(markup());
      const game = await reload(markup());
      expect(!!part(game, 'first-line')).to.equal(true);
      play(game, 2);
      const other = await reload(markup('id="elsewhere"'));
      expect([other.state.status, !!part(other, 'first-line')]).to.deep.equal(['ready', false]);
    });

    for (const attribute of ['readonly', 'controls="none"']) {
      it(`has no such line with ${attribute}`, async () => {
        expect(!!part(await fixture(markup(attribute)), 'caption')).to.equal(false);
      });
    }
  });
}
