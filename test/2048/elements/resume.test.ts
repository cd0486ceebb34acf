import { expect, fixture, fixtureCleanup, oneEvent } from '@open-wc/testing';
import { activate, deepAll, labelled } from '../../support/dom.js';
import { fixtureText, fixtureUrl } from '../../support/fixtures.js';
import { listen, patch } from '../../support/mount.js';
import { boardFile, openSaves, playMoves } from '../../support/screens.js';

function reopen(attributes = '') {
  fixtureCleanup();
  return fixture(`<game-2048 ${attributes}></game-2048>`);
}

describe('resuming <game-2048>', () => {
  it('continues the same game, with its undo, redo, best score and next tiles', async () => {
    const game = await reopen();
    playMoves(game, 30);
    game.undo();
    const resumed = await reopen();
    expect(resumed.state).to.deep.equal(game.state).and.include({ canUndo: true, canRedo: true });
    game.noStorage = true;
    for (const each of [game, resumed]) playMoves(each, 10);
    expect(resumed.state.cells).to.deep.equal(game.state.cells);
  });

  it('keeps the id of a finished game, and does not end it again', async () => {
    const ends = listen(document, 'game-over');
    playMoves(await reopen('width="2" height="2" seed="end"'), 99);
    const game = await reopen('width="2" height="2" seed="end"');
    expect([game.state.over, ends.length]).to.deep.equal([true, 1]);
    game.undo();
    playMoves(game, 99);
    expect(ends[1].detail.id).to.equal(ends[0].detail.id);
  });

  it('keeps a player’s resize, and the game that it set aside', async () => {
    const game = await reopen('width="4"');
    playMoves(game, 6);
    await game.updateComplete;
    labelled(game, 'More columns').click();
    const resumed = await reopen('width="4"');
    expect(resumed.state).to.include({ width: 5, moves: 0 });
    resumed.undo();
    expect(resumed.state).to.include({ width: 4, moves: 6 });
  });

  for (const changed of ['width="5"', 'height="3"', 'seed="other"', 'src="data:,"']) {
    it(`starts a new game when the page changes to ${changed}`, async () => {
      playMoves(await reopen(), 6);
      expect((await reopen(changed)).state.moves).to.equal(0);
      expect((await reopen()).state.moves).to.equal(6);
    });
  }

  it('finds its game when the page sets the size by script after the first draw', async () => {
    playMoves(Object.assign(await reopen(), { width: 6 }), 6);
    expect(Object.assign(await reopen(), { width: 6 }).state).to.include({ width: 6, moves: 6 });
  });

  it('resumes its game without waiting for `src`', async () => {
    const src = `src="${fixtureUrl('saves/desktop-4x4-midgame.2048')}"`;
    const game = await reopen(src);
    await oneEvent(game, 'game-load');
    playMoves(game, 2);
    const fetched = [];
    patch(window, 'fetch', { value: (url) => new Promise(() => fetched.push(url)) });
    const resumed = await reopen(src);
    // A load that is started later also ends later.
    await (await fixture('<game-2048></game-2048>')).load(boardFile(2, 2, [2, 0, 0, 0]));
    expect([resumed.state.moves, fetched.length]).to.deep.equal([122, 1]);
  });

  it('keeps a best score for each size, which undo and restart do not lower', async () => {
    const game = await reopen();
    playMoves(game, 30);
    const { score } = game.state;
    while (game.undo());
    game.restart();
    expect(score).to.be.above(0);
    expect((await reopen('id="elsewhere"')).state.best).to.equal(score);
    expect((await reopen('width="5"')).state.best).to.equal(0);
    expect((await reopen('storage-key="own"')).state.best).to.equal(0);
  });

  it('opens the game, the set-aside game, the best and the save of storage version 1', async () => {
    const pinned = JSON.parse(await fixtureText('storage-v1.json'));
    Object.assign(localStorage, pinned.storage);
    const game = await reopen('storage-key="fixture"');
    expect(game.state).to.deep.include(pinned.current);
    game.undo();
    expect(game.state).to.deep.include(pinned.aside);
    expect(game.replay()).to.equal(pinned.replay);
    await openSaves(game);
    expect(deepAll(game, 'bdi')[0].textContent).to.equal(pinned.saved.name);
    await activate(game, 'load');
    expect(game.state.cells).to.deep.equal(pinned.saved.cells);
  });

  it('writes nothing for a file that the page loads', async () => {
    await (await reopen()).load(boardFile(2, 2, [2, 0, 0, 0]));
    fixtureCleanup();
    expect(localStorage).to.have.length(0);
  });

  it('switches games when storage-key changes', async () => {
    const game = await reopen('storage-key="first"');
    playMoves(game, 6);
    game.storageKey = 'second';
    expect(game.state.moves).to.equal(0);
    playMoves(game, 2);
    game.storageKey = 'first';
    expect(game.state.moves).to.equal(6);
  });

  it('stores the game under way once no-storage is lifted', async () => {
    const game = await reopen('no-storage');
    playMoves(game, 6);
    game.noStorage = false;
    await game.updateComplete;
    expect((await reopen()).state.moves).to.equal(6);
  });
});
