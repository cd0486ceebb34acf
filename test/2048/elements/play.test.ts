import { expect, fixture } from '@open-wc/testing';
import { activate, deepAll, labelled, part } from '../../support/dom.js';
import { freshPage } from '../../support/fresh-page.js';
import { click, fakeKey, press, swipe } from '../../support/input.js';
import { frames, listen, settle } from '../../support/mount.js';
import { picture } from '../../support/picture.js';
import { boardFile, playMoves } from '../../support/screens.js';

const ALL_EVENTS = ['move', 'undo', 'reset', 'won', 'over', 'load', 'quit', 'change'].map(
  (name) => `game-${name}`,
);
const types = (events) => events.splice(0).map((event) => event.type.slice(5));
const directionsOf = (events) => events.map((event) => event.detail.direction);
const roomyGame = () => fixture('<game-2048 width="8" height="8" seed="roomy"></game-2048>');
const tileAnimations = (game) => part(game, 'board').getAnimations({ subtree: true });

function propertiesOf({ effect }) {
  const timing = ['offset', 'computedOffset', 'easing', 'composite'];
  return effect
    .getKeyframes()
    .flatMap(Object.keys)
    .filter((name) => !timing.includes(name));
}

function holdAt(game, milliseconds) {
  for (const animation of tileAnimations(game)) {
    animation.pause();
    animation.currentTime = milliseconds;
  }
}

describe('playing <game-2048>', () => {
  it('composes its three children and shows its state', async () => {
    const game = await fixture('<game-2048 width="3" height="5" seed="a"></game-2048>');
    playMoves(game, 12);
    await settle(game);
    expect(picture(game)).to.deep.equal(game.state.cells).and.have.length(15);
    for (const name of ['score', 'best', 'moves']) {
      expect(part(game, name).querySelector('dd').textContent).to.equal(String(game.state[name]));
    }
    expect(deepAll(game, 'board-view, status-bar')).to.have.length(2);
    expect(Object.isFrozen(game.state) && Object.isFrozen(game.state.cells)).to.equal(true);
  });

  it('moves by arrows, WASD and mouse swipes', async () => {
    const game = await roomyGame();
    const moves = listen(game, 'game-move');
    const round = ['left', 'up', 'right', 'down'];
    game.focus();
    await press('ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'a', 'w', 'd', 's');
    for (const direction of round) await swipe(part(game, 'board'), direction);
    await swipe(part(game, 'board'), 'left', 8);
    expect(directionsOf(moves)).to.deep.equal([...round, ...round, ...round]);
  });

  it('counts 200 keys with no delay, and ends with the picture equal to the state', async () => {
    const [game, twin] = [await roomyGame(), await roomyGame()];
    const round = ['Left', 'Up', 'Right', 'Down'];
    const keys = Array.from({ length: 200 }, (_, turn) => round[turn % 4]);
    game.focus();
    await press(...keys.map((key) => `Arrow${key}`));
    for (const key of keys) twin.move(key.toLowerCase());
    await settle(game);
    expect(game.state.moves).to.equal(200);
    expect(picture(game)).to.deep.equal(twin.state.cells);
  });

  it('animates from where the tiles were, with transforms alone', async () => {
    const game = await fixture('<game-2048></game-2048>');
    const before = [0, 2, 0, 2, 0, 0, 8, 0, 4, 0, 0, 0, 0, 0, 0, 0];
    await game.load(boardFile(4, 4, before));
    await settle(game);
    expect(picture(game)).to.deep.equal(before);
    game.move('left');
    await game.updateComplete;
    expect(new Set(tileAnimations(game).flatMap(propertiesOf))).to.have.keys('scale', 'translate');
    holdAt(game, 0);
    expect(picture(game)).to.deep.equal(before);
    await settle(game);
    expect(picture(game)).to.deep.equal(game.state.cells);
  });

  it('animates every move from the board before it, however far the last one had come', async () => {
    const game = await fixture('<game-2048 seed="a"></game-2048>');
    for (let turn = 0; turn < 48; turn++) {
      const before = game.state.cells;
      if (!game.move(['left', 'up', 'right', 'down'][turn % 4])) continue;
      await game.updateComplete;
      for (const animation of tileAnimations(game)) {
        // A tile that this move left alone is still held part of the way.
        if (animation.playState !== 'running') animation.finish();
      }
      expect(picture(game)).to.deep.equal(before);
      holdAt(game, [60, 120, 300][turn % 3]);
    }
    expect(game.state.moves).to.be.above(40);
  });

  it('grows a merged tile over its halves, which stay until it covers them', async () => {
    const game = await fixture('<game-2048 source="4 . . . / . . . ." seed="a"></game-2048>');
    await settle(game);
    // The merge will use that 4 again, which comes before its halves in the document.
    await game.load(boardFile(4, 2, [2, 2, 0, 0, 0, 0, 0, 0]));
    await settle(game);
    game.move('left');
    await game.updateComplete;
    holdAt(game, 149);
    const { x, y, width } = part(game, 'cell').getBoundingClientRect();
    const tilesAt = (share) =>
      game.shadowRoot
        .elementsFromPoint(x + width * share, y + width / 2)
        .filter((each) => each.part.contains('tile'))
        .map((tile) => tile.textContent);
    expect(tilesAt(0.5)).to.deep.equal(['4', '2', '2']);
    expect(tilesAt(0.02)).to.deep.equal(['4', '2', '2']);
  });

  it('times its tiles by the document that it has moved to', async () => {
    const game = await fixture('<game-2048 seed="a"></game-2048>');
    const { page } = await freshPage('');
    game.move('left');
    await game.updateComplete;
    page.document.body.append(game);
    game.move('right');
    await game.updateComplete;
    const clocks = new Set(tileAnimations(game).map(({ timeline }) => timeline));
    expect([...clocks]).to.have.ordered.members([page.document.timeline]);
  });

  it('stops animating the halves of a merge once the next move has put them away', async () => {
    const game = await fixture('<game-2048 source="2 2 . . / . . . ." seed="a"></game-2048>');
    await settle(game);
    game.move('right');
    await game.updateComplete;
    const halves = deepAll(game, '.spare');
    const running = () => halves.map((half) => half.getAnimations().length > 0);
    expect(running()).to.deep.equal([true, true]);
    game.move('left');
    await game.updateComplete;
    expect(running()).to.deep.equal([false, false]);
  });

  it('leaves no half of a merge behind, even when the merge is never drawn', async () => {
    const game = await fixture('<game-2048></game-2048>');
    for (const interrupt of [() => game.parentNode.append(game), () => (game.hidden = true)]) {
      await game.load(boardFile(2, 2, [2, 2, 0, 0]));
      await settle(game);
      game.move('left');
      await game.updateComplete;
      interrupt();
      await frames();
      game.hidden = false;
      await settle(game);
      expect(picture(game)).to.deep.equal(game.state.cells);
    }
  });

  it('undoes with U and redoes with Shift+U, as far as undo-limit allows', async () => {
    const game = await fixture('<game-2048 undo-limit="2" seed="a"></game-2048>');
    playMoves(game, 9);
    game.focus();
    await press('u', 'u', 'u');
    expect(game.state).to.include({ moves: 7, canUndo: false, canRedo: true });
    await press('Shift+U');
    expect(game.state.moves).to.equal(8);
    playMoves(game, 1);
    expect([game.redo(), game.undo(), game.undo(), game.undo()]).to.eql([false, true, true, false]);
  });

  it('brings the old game back with one undo after stray restarts and resizes', async () => {
    const game = await fixture('<game-2048 undo-limit="0"></game-2048>');
    playMoves(game, 9);
    const before = game.state;
    game.focus();
    await press('n', 'r');
    await click(labelled(game, 'More columns'));
    expect(game.state).to.include({ width: 5, moves: 0, canUndo: true });
    expect(game.getAttribute('width')).to.equal('5');
    await press('u');
    expect(game.state).to.deep.equal(before);
    expect(game.getAttribute('width')).to.equal('4');
  });

  it('lets the old game go at the next move', async () => {
    const game = await fixture('<game-2048></game-2048>');
    playMoves(game, 9);
    game.restart();
    playMoves(game, 1);
    expect([game.undo(), game.undo(), game.state.moves]).to.deep.equal([true, false, 0]);
  });

  it('ignores key repeat for a new game', async () => {
    const game = await fixture('<game-2048></game-2048>');
    playMoves(game, 3);
    fakeKey(game, { key: 'n', code: 'KeyN', repeat: true });
    expect(game.state.moves).to.equal(3);
  });

  it('disables a size button at its limit', async () => {
    const game = await fixture('<game-2048 width="2" height="8"></game-2048>');
    const disabled = deepAll(game, '[part~=size]').map((button) => button.disabled);
    expect(disabled).to.deep.equal([true, false, false, true]);
  });

  it('repeats an explicit seed in a new game, and otherwise draws a fresh one', async () => {
    const deals = (game) =>
      new Set(Array.from({ length: 6 }, () => (game.restart(), String(game.state.cells))));
    expect(deals(await roomyGame()).size).to.equal(1);
    expect(deals(await fixture('<game-2048></game-2048>')).size).to.be.above(1);
  });

  it('wins once, waits, and plays on after Enter', async () => {
    const game = await fixture('<game-2048 target="100"></game-2048>');
    await game.load(boardFile(3, 3, [64, 64, 0, 0, 0, 0, 0, 0, 0]));
    const events = listen(document, ...ALL_EVENTS);
    game.focus();
    await press('ArrowLeft', 'ArrowDown');
    expect(events[1].detail).to.include({ game: '2048', maxTile: 128, score: 228, fromSave: true });
    expect(types(events)).to.deep.equal(['move', 'won', 'change']);
    expect(game.state).to.include({ status: 'won', won: true, target: 128 });
    await press('Enter', 'u', 'ArrowLeft');
    expect(types(events)).to.deep.equal(['change', 'undo', 'change', 'move', 'change']);
    expect(game.state).to.include({ status: 'playing', won: true });
  });

  it('takes an Enter that comes before the win card is drawn', async () => {
    const game = await fixture('<game-2048 target="128"></game-2048>');
    await game.load(boardFile(3, 3, [64, 64, 0, 0, 0, 0, 0, 0, 0]));
    game.move('left');
    fakeKey(game, { key: 'Enter' });
    expect(game.state).to.include({ status: 'playing', won: true });
  });

  it('does not win again with a loaded game that holds the target', async () => {
    const game = await fixture('<game-2048></game-2048>');
    await game.load(boardFile(4, 4, [2048, 1024, 1024, ...Array(13).fill(0)]));
    const events = listen(game, 'game-won');
    expect([game.move('left'), game.state.won, events.length]).to.deep.equal([true, true, 0]);
  });

  it('fires game-won and then game-over for a move that does both, under one id', async () => {
    const game = await fixture('<game-2048 four-chance="0"></game-2048>');
    await game.load(boardFile(2, 2, [8, 8, 4, 8]));
    const events = listen(game, ...ALL_EVENTS);
    game.move('left');
    const { detail } = events[2];
    expect(detail).to.have.keys(
      ...'game id seed score moves maxTile width height undos assisted fromSave attempt reason'.split(
        ' ',
      ),
    );
    expect(types(events)).to.deep.equal(['move', 'won', 'over', 'change']);
    expect(game.state).to.include({ status: 'over', target: 16 });

    await activate(game, 'undo');
    game.redo();
    expect(types(events)).to.deep.equal(['undo', 'change', 'change']);
    game.undo();
    game.move('left');
    expect(events.find(({ type }) => type === 'game-over').detail).to.eql({ ...detail, undos: 2 });
  });

  it('opens on the menu, quits to a resting card, and comes back to the same game', async () => {
    const game = await fixture('<game-2048 screen="home"></game-2048>');
    const quits = listen(document, 'game-quit');
    expect(game.state.status).to.equal('ready');
    await activate(game, 'continue');
    playMoves(game, 4);
    await activate(game, 'menu');
    await activate(game, 'quit');
    expect(quits.map((event) => event.detail)).to.deep.equal([{ game: '2048' }]);
    for (const key of ['ArrowLeft', 'ArrowUp', 'n']) fakeKey(game, { key });
    expect(game.state).to.include({ status: 'paused', moves: 4 });
    await activate(game, 'play');
    expect(game.state).to.include({ status: 'playing', moves: 4 });
  });

  it('keeps its children’s commands to itself', async () => {
    const game = await fixture('<game-2048></game-2048>');
    const leaked = listen(game, 'command');
    await activate(game, 'menu');
    expect([!!part(game, 'home'), leaked.length]).to.deep.equal([true, 0]);
  });
});
