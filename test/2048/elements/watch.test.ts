import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import { encodeReplay, newGame, verifyReplay } from '../../../src/2048/engine/index.js';
import { activate, part } from '../../support/dom.js';
import { press } from '../../support/input.js';
import { listen, patch, settle, until } from '../../support/mount.js';
import { picture } from '../../support/picture.js';
import { playMoves } from '../../support/screens.js';
import { playAll } from '../engine/arbitraries.js';

const START = newGame({ width: 3, height: 2, seed: 'film' });
const END = playAll(START, Array(20).fill(['left', 'down', 'right', 'up']).flat());
const stepOf = (game) => part(game, 'scrubber').valueAsNumber;

async function shown(game) {
  await settle(game);
  return picture(part(game, 'replay'));
}

async function watching() {
  const game = await fixture('<game-2048></game-2048>');
  playMoves(game, 7);
  const before = game.state;
  game.focus();
  await game.watch(encodeReplay(END));
  await game.updateComplete;
  return { game, before };
}

describe('replays in <game-2048>', () => {
  it('keeps the whole replay across a reload', async () => {
    const game = await fixture('<game-2048 width="6"></game-2048>');
    playMoves(game, 100);
    game.undo();
    fixtureCleanup();
    const resumed = await fixture('<game-2048 width="6"></game-2048>');
    playMoves(resumed, 5);
    const { cells, score } = resumed.state;
    expect(verifyReplay(resumed.replay())).to.deep.include({ cells, score, moves: 104, undos: 1 });
  });

  it('plays, pauses, steps and scrubs', async () => {
    const { game } = await watching();
    await until(() => stepOf(game) > 0);
    await activate(game, 'pause');
    const scrubber = Object.assign(part(game, 'scrubber'), { value: END.moves });
    scrubber.dispatchEvent(new Event('input'));
    expect(await shown(game)).to.deep.equal(END.cells);
    await activate(game, 'previous');
    await press('ArrowLeft', 'ArrowLeft', 'ArrowRight');
    expect(stepOf(game)).to.equal(END.moves - 2);
    await press(...Array(END.moves).fill('ArrowLeft'));
    expect(await shown(game)).to.deep.equal(START.cells);
  });

  it('fires no game events, and returns to the player’s game', async () => {
    const { game, before } = await watching();
    const events = listen(game, 'game-move', 'game-over', 'game-won', 'game-reset');
    await press(...Array(END.moves).fill('ArrowRight'), 'n', 'u');
    expect([END.over, stepOf(game), game.state.status]).to.eql([true, END.moves, 'paused']);
    await press('Escape');
    await settle(game);
    expect([game.state, picture(game), events]).to.deep.equal([before, before.cells, []]);
  });

  it('reports a damaged replay and leaves the game alone', async () => {
    const game = await fixture('<game-2048></game-2048>');
    const errors = listen(game, 'game-error');
    const error = await game.watch(encodeReplay(END).slice(0, -1)).catch((reason) => reason);
    await game.updateComplete;
    expect([error.code, errors.length, part(game, 'replay')]).to.eql(['bad-replay', 1, undefined]);
  });

  it('shows the result for the player to select where there is no clipboard', async () => {
    patch(navigator, 'clipboard', { value: undefined });
    const game = await fixture('<game-2048 width="2" height="2" seed="quiz"></game-2048>');
    playMoves(game, 99);
    await activate(game, 'copy');
    await until(() => part(game, 'notice')?.textContent.includes('2048 · quiz · 2×2\nScore'));
  });
});
