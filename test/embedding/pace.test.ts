import { expect, fixture } from '@open-wc/testing';
import { activate, deepAll, openFromMenu, part } from '../support/dom.js';
import { GAMES } from '../support/games.js';
import { until } from '../support/mount.js';
import { reload } from '../support/storage.js';

/** In milliseconds: the longest animation that two moves start. */
async function animationOf(game, play) {
  part(game, 'board').getBoundingClientRect();
  const ends = [0];
  for (let move = 0; move < 2; move++) {
    play(game, 1);
    await game.updateComplete;
    const moving = deepAll(game, '.stage *').flatMap((element) => element.getAnimations());
    ends.push(...moving.map(({ effect }) => effect.getComputedTiming().endTime));
  }
  return Math.max(...ends);
}

for (const { tag, markup, play, progress } of GAMES.filter(({ tag }) => tag !== 'game-runner')) {
  describe(`the pace of <${tag}>`, () => {
    it('follows animation', async () => {
      const times = [];
      for (const name of ['normal', 'fast', 'off'])
        times.push(await animationOf(await reload(markup(`no-storage animation="${name}"`)), play));
      expect(times[0]).to.be.above(0);
      expect(times.map((time) => Math.round((10 * time) / times[0]))).to.eql([10, 5, 0]);
    });

    it('follows the player’s own choice, on later visits too', async () => {
      const game = await fixture(markup('animation="fast"'));
      await openFromMenu(game, 'settings');
      expect(part(game, 'field').value).to.equal('fast');
      Object.assign(part(game, 'field'), { value: 'off' }).dispatchEvent(new Event('change'));
      await activate(game, 'back');
      expect(await animationOf(await reload(markup('animation="fast"')), play)).to.equal(0);
    });

    it('follows a choice as it was first stored', async () => {
      const { animation } = await (await fetch('/test/fixtures/choices-v1.json')).json();
      localStorage[`tile-arcade:${tag.replace('game-', '')}:animation`] = animation;
      expect(await animationOf(await fixture(markup()), play)).to.equal(0);
    });

    it('repeats undo while it is held, and takes the release for no further press', async () => {
      const game = await fixture(markup());
      play(game, 5);
      await game.updateComplete;
      const undo = part(game, 'undo');
      const send = (type) =>
        undo.dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true }));
      game.addEventListener('game-undo', () => {
        if (progress(game) !== 2) return;
        queueMicrotask(() => (send('pointerup'), undo.click()));
      });
      send('pointerdown');
      await until(() => progress(game) <= 2);
      await new Promise((resolve) => setTimeout(resolve, 250));
      expect(progress(game)).to.equal(2);
    });
  });
}
