import { expect, fixture, fixtureSync } from '@open-wc/testing';
import { deepAll, part } from '../../support/dom.js';
import { dropFile, fakeKey, swipe } from '../../support/input.js';
import { listen, patch } from '../../support/mount.js';
import { boardFile, playMoves } from '../../support/screens.js';

describe('the settings of <game-2048>', () => {
  const corrections = [
    ['width', '12', 8],
    ['width', '-1', 2],
    ['height', '4.6', 5],
    ['height', 'tall', 4],
    ['width', '', 4],
    ['four-chance', '7', 1],
    ['four-chance', 'often', 0.1],
    ['undo-limit', '9', 5],
    ['target', 'high', null],
    ['target', '1e99', 2 ** 31],
  ];
  it('warns of a name that `controls` does not have, and shows the others', async () => {
    const warnings = [];
    patch(console, 'warn', { value: (text) => warnings.push(text) });
    const game = await fixture('<game-2048 controls="new, undo"></game-2048>');
    expect([!!part(game, 'undo'), !!part(game, 'restart')]).to.deep.equal([true, false]);
    expect(warnings.map((text) => /"\w+"/.exec(text)[0])).to.deep.equal(['"new"']);
  });

  for (const [attribute, given, used] of corrections) {
    it(`reads ${attribute}="${given}" as ${used}, with one warning`, async () => {
      const warnings = [];
      patch(console, 'warn', { value: (text) => warnings.push(text) });
      const game = await fixture(`<game-2048 ${attribute}="${given}"></game-2048>`);
      expect(game[attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase())]).to.equal(used);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(attribute);
    });
  }

  it('takes numbers as text, and deals once for several changes', async () => {
    const game = await fixture('<game-2048></game-2048>');
    const resets = listen(game, 'game-reset');
    Object.assign(game, { width: '6', height: 3, seed: 42, fourChance: '1' });
    expect(game.state).to.include({ width: 6, height: 3 });
    expect(game.state.cells.filter(Boolean)).to.deep.equal([4, 4]);
    expect([resets.length, game.getAttribute('width')]).to.deep.equal([1, '6']);
  });

  it('does nothing when given the current value', async () => {
    const game = await fixture('<game-2048 width="5" seed="42" four-chance="0.5"></game-2048>');
    playMoves(game, 5);
    const changes = listen(game, 'game-change');
    Object.assign(game, { width: '5', height: 4, seed: 42, fourChance: 0.5, src: null });
    Object.assign(game, { src: undefined, storageKey: undefined, noStorage: undefined });
    await game.updateComplete;
    expect([game.state.moves, changes.length]).to.deep.equal([5, 0]);
  });

  it('keeps a game under way when its rules change', async () => {
    const game = await fixture('<game-2048></game-2048>');
    playMoves(game, 5);
    Object.assign(game, { fourChance: 1, target: 512, undoLimit: 0 });
    expect(game.state).to.include({ moves: 5, target: 512, canUndo: false });
  });

  it('goes back to the default when an attribute is removed', async () => {
    const game = await fixture('<game-2048 width="6" target="64"></game-2048>');
    game.removeAttribute('width');
    game.removeAttribute('target');
    expect(game.state).to.include({ width: 4, target: 2048 });
  });

  it('plays before it is connected, and keeps that game', async () => {
    const game = Object.assign(document.createElement('game-2048'), { width: 5 });
    playMoves(game, 3);
    const { state } = game;
    fixtureSync('<div></div>').append(game);
    expect(game.state).to.deep.equal(state).and.include({ width: 5, moves: 3 });
  });

  it('fires game-change once for the first state', async () => {
    const events = listen(document, 'game-change', 'game-reset');
    const game = await fixture('<game-2048 width="5"></game-2048>');
    const detail = { game: '2048', reason: 'restore', state: game.state };
    expect(events.map((event) => event.detail)).to.deep.equal([detail]);
  });

  it('shows only the listed controls, and turns off the keys of the rest', async () => {
    const game = await fixture('<game-2048 controls="score, undo"></game-2048>');
    const shown = () =>
      ['score', 'best', 'undo', 'restart', 'size'].filter((name) => part(game, name));
    expect(shown()).to.deep.equal(['score', 'undo']);
    playMoves(game, 3);
    expect(fakeKey(game, { key: 'n' }).defaultPrevented).to.equal(false);
    expect(dropFile(game, boardFile(2, 2, [2, 0, 0, 0])).defaultPrevented).to.equal(false);
    fakeKey(game, { key: 'u' });
    expect(game.state.moves).to.equal(2);

    for (const [controls, count] of [
      ['none', 0],
      ['restart', 1],
      ['', 5],
      [true, 5],
      ['all', 5],
      [null, 5],
    ]) {
      game.controls = controls;
      await game.updateComplete;
      expect(shown(), String(controls)).to.have.length(count);
    }
  });

  it('ignores the player when readonly, but not the page', async () => {
    const game = await fixture('<game-2048 readonly seed="a"></game-2048>');
    expect(fakeKey(game, { key: 'ArrowLeft' }).defaultPrevented).to.equal(false);
    for (const direction of ['left', 'right']) await swipe(part(game, 'board'), direction);
    expect(game.state.moves).to.equal(0);
    expect(deepAll(game, 'button')).to.have.length(0);
    expect(getComputedStyle(part(game, 'board')).touchAction).to.equal('auto');
    playMoves(game, 2);
    expect(game.state.moves).to.equal(2);
  });
});
