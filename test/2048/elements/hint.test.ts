import { expect, fixture, fixtureCleanup, oneEvent } from '@open-wc/testing';
import { verifyReplay } from '../../../src/2048/engine/index.js';
import { bestMove } from '../../../src/2048/hint/index.js';
import { announcement } from '../../support/accessibility.js';
import { activate, part } from '../../support/dom.js';
import { click, press } from '../../support/input.js';
import { listen, patch, until } from '../../support/mount.js';
import { boardFile, playMoves } from '../../support/screens.js';
import { reload } from '../../support/storage.js';

const wasAssisted = (game) => verifyReplay(game.replay()).assisted;

/** Waits until an autoplay that began later has played three moves. */
async function threeSteps() {
  const witness = await fixture('<game-2048 autoplay no-storage></game-2048>');
  await until(() => witness.state.moves >= 3);
  witness.remove();
}

describe('the hint of <game-2048>', () => {
  it('shows an arrow and announces it on H, until the board changes', async () => {
    const game = await fixture('<game-2048 seed="a" four-chance="0.5"></game-2048>');
    playMoves(game, 20);
    const direction = bestMove(game.state, { fourChance: 0.5 });
    game.focus();
    await press('h');
    await until(() => part(game, 'arrow'));
    expect(part(game, 'arrow').classList.contains(direction)).to.equal(true);
    expect(announcement(game).toLowerCase()).to.equal(`hint: ${direction}.`);
    expect(game.state.moves).to.equal(20);
    game.undo();
    await game.updateComplete;
    expect([part(game, 'arrow'), wasAssisted(game)]).to.deep.equal([undefined, true]);
  });

  it('is dropped, and does not count as help, if the board changes first', async () => {
    const game = await fixture('<game-2048></game-2048>');
    for (const delay of [() => {}, () => game.updateComplete]) {
      const hint = game.hint();
      await delay();
      playMoves(game, 1);
      expect(await hint).to.equal(null);
    }
    expect([part(game, 'arrow'), wasAssisted(game)]).to.deep.equal([undefined, false]);
  });

  it('is null for a lost game, and for a widget removed meanwhile', async () => {
    const game = await fixture('<game-2048></game-2048>');
    await game.load(boardFile(2, 2, [2, 4, 4, 2]));
    expect(await game.hint()).to.equal(null);
    game.restart();
    const hint = game.hint();
    await game.updateComplete;
    fixtureCleanup();
    expect(await hint).to.equal(null);
  });

  it('works before the element is connected, and for two askers at once', async () => {
    const game = document.createElement('game-2048');
    const direction = bestMove(game.state);
    expect(await Promise.all([game.hint(), game.hint()])).to.deep.equal([direction, direction]);
  });

  it('works just after the element is removed', async () => {
    const game = await fixture('<game-2048></game-2048>');
    game.remove();
    expect(await game.hint()).to.equal(bestMove(game.state));
  });

  it('comes from the main thread when there can be no worker', async () => {
    patch(window, 'Worker', { value: undefined });
    const game = await fixture('<game-2048></game-2048>');
    expect(await game.hint()).to.equal(bestMove(game.state));
  });
});

describe('the autoplay of <game-2048>', () => {
  it('plays through a win to the end, as assisted, storing nothing and raising no best', async () => {
    const wins = listen(document, 'game-won');
    const game = await fixture(
      '<game-2048 width="2" height="2" target="8" seed="a" autoplay></game-2048>',
    );
    expect((await oneEvent(game, 'game-over')).detail.assisted).to.equal(true);
    fixtureCleanup();
    expect([wins.length, game.state.best, localStorage.length]).to.deep.equal([1, 0, 0]);
  });

  it('leaves a game unable to raise the best after the player takes over', async () => {
    const game = await fixture('<game-2048 autoplay></game-2048>');
    await oneEvent(game, 'game-move');
    game.autoplay = false;
    playMoves(game, 30);
    expect([game.state.score > 0, game.state.best]).to.deep.equal([true, 0]);
  });

  it('keeps off a game of the player’s own that a reload brings back', async () => {
    const markup = '<game-2048 autoplay></game-2048>';
    playMoves(Object.assign(await fixture(markup), { autoplay: false }), 5);
    const game = await reload(markup);
    await threeSteps();
    expect([game.state.moves, wasAssisted(game), game.autoplay]).to.eql([5, false, false]);
  });

  const enders = {
    'a key': (game) => (game.focus(), press('x')),
    'a tap': (game) => click(part(game, 'stat')),
    'the Stop button': (game) => activate(game, 'stop'),
    'the attribute’s removal': (game) => game.removeAttribute('autoplay'),
  };
  for (const [name, end] of Object.entries(enders)) {
    it(`starts from the menu and ends with ${name}`, async () => {
      const game = await fixture('<game-2048 screen="home"></game-2048>');
      await activate(game, 'tools');
      await activate(game, 'autoplay');
      await oneEvent(game, 'game-move');
      expect(game.hasAttribute('autoplay')).to.equal(true);
      await end(game);
      const moves = listen(game, 'game-move');
      await threeSteps();
      expect([moves.length, game.autoplay, game.hasAttribute('autoplay')]).to.eql([
        0,
        false,
        false,
      ]);
    });
  }

  it('ends with a page key that starts a new game', async () => {
    const game = await fixture('<game-2048 autoplay keyboard="page"></game-2048>');
    await game.load(boardFile(2, 2, [2, 4, 4, 2]));
    await press('r');
    expect([game.state.over, game.autoplay]).to.deep.equal([false, false]);
  });

  it('ignores the player when readonly, rests while removed, and goes on when put back', async () => {
    const game = await fixture('<game-2048 autoplay readonly></game-2048>');
    await click(part(game, 'board'));
    await oneEvent(game, 'game-move');
    const parent = game.parentNode;
    game.remove();
    const moves = listen(game, 'game-move');
    await threeSteps();
    expect(moves).to.have.length(0);
    parent.append(game);
    await until(() => moves.length > 1);
  });
});
