import { expect, fixture } from '@open-wc/testing';
import { announcement } from '../../support/accessibility.js';
import { activate, deepAll, middleOf, part } from '../../support/dom.js';
import { gameSquare } from '../../support/games/square.js';
import { click, fakeKey, press } from '../../support/input.js';
import { listen, settle, until } from '../../support/mount.js';

const { markup, play } = gameSquare;
const labels = (game) => deepAll(game, '[role=gridcell]').map((cell) => cell.ariaLabel);

async function mountWith(text, attributes = '') {
  const game = await fixture(`<game-square ${attributes}></game-square>`);
  await game.load(new Blob([text]));
  await game.updateComplete;
  return game;
}

describe('<game-square> in play', () => {
  it('steps on a click beside the player, and on no other', async () => {
    const game = await mountWith('B@.DF');
    const cells = deepAll(game, '[role=gridcell]');
    expect(labels(game)).to.deep.equal(['button', 'you', 'floor', 'shut door', 'finish']);
    await click(cells[4]);
    expect(game.state.turns).to.equal(0);
    await click(cells[0]);
    expect(labels(game)).to.deep.equal(['you', 'floor', 'floor', 'open door', 'finish']);
    expect(announcement(game)).to.equal('Row 1, column 1. The doors open.');
    await press('ArrowUp');
    await game.updateComplete;
    expect([game.state.turns, announcement(game)]).to.deep.equal([1, 'Up is blocked.']);
  });

  it('fires game-over when caught, and undoes from the card', async () => {
    const game = await mountWith('@e.F');
    const events = listen(game, 'game-move', 'game-over', 'game-undo');
    game.focus();
    await press('ArrowRight');
    await until(() => part(game, 'over'));
    await press('Enter');
    expect(events.map(({ type }) => type)).to.eql(['game-move', 'game-over', 'game-undo']);
    expect(events[1].detail).to.eql({
      game: 'square',
      level: 1,
      seed: 'square',
      turns: 1,
      attempt: null,
    });
    expect(game.state.status).to.equal('ready');
  });

  it('keeps the fewest turns, and goes on to the next level', async () => {
    const game = await mountWith('.@F\n\n@.F');
    for (const steps of [['left', 'right', 'right'], ['right'], ['left', 'right', 'right']]) {
      game.restart();
      for (const step of steps) game.move(step);
    }
    expect(game.state).to.include({ status: 'won', turns: 3, best: 1 });
    await activate(game, 'next');
    expect([game.level, game.state.best]).to.deep.equal([2, null]);
  });

  it('brings the same board back after a stray R', async () => {
    const game = await fixture(markup());
    play(game, 7);
    await game.updateComplete;
    const before = labels(game);
    game.focus();
    await press('r', 'r');
    expect(game.state.turns).to.equal(0);
    await press('u');
    expect([game.state.turns, labels(game)]).to.deep.equal([7, before]);
  });

  it('counts 200 keys with no delay, and keeps the player in view on a long board', async () => {
    const game = await mountWith(`@${'.'.repeat(300)}F`, 'style="width:240px"');
    for (let key = 0; key < 200; key++) fakeKey(game, { key: 'ArrowRight' });
    await settle(game);
    const [playerX] = middleOf(part(game, 'player'));
    const [boardX] = middleOf(part(game, 'board'));
    expect([game.state.turns, labels(game).length]).to.deep.equal([200, 21]);
    expect(playerX).to.be.closeTo(boardX, 1);
  });

  it('hides next steps from eye and ear with no-preview', async () => {
    const game = await mountWith('@..e\n...F');
    expect(labels(game)[3]).to.match(/^enemy, next step (Up|Right|Down|Left)$/);
    expect(deepAll(game, '[part=preview]')).to.have.length(1);
    await Object.assign(game, { noPreview: true }).updateComplete;
    expect([labels(game)[3], deepAll(game, '[part=preview]')]).to.deep.equal(['enemy', []]);
  });

  it('wins the last level by hints alone', async () => {
    const game = await fixture('<game-square level="14"></game-square>');
    const wins = listen(game, 'game-won');
    for (let step; (step = await game.hint());) game.move(step);
    expect(wins.map(({ detail }) => detail.level)).to.deep.equal([14]);
  });

  it('gives no hint for a board that has since changed', async () => {
    const game = await fixture(markup());
    const hint = game.hint();
    play(game, 1);
    expect(await hint).to.equal(null);
  });

  it('picks a level with the arrow keys', async () => {
    const game = await fixture(markup());
    game.focus();
    await activate(game, 'menu');
    await activate(game, 'levels');
    const buttons = deepAll(game, '[part~=level-button]');
    const across = buttons.filter((each) => each.offsetTop === buttons[0].offsetTop).length;
    await press('ArrowDown', 'ArrowRight', 'Enter');
    expect(game.state).to.include({ level: across + 2, status: 'ready' });
  });
});

describe('Square’s player and enemies', () => {
  const slides = (game) => deepAll(game, '.actor').flatMap((actor) => actor.getAnimations());
  const cellOf = (game, label) =>
    deepAll(game, '[role=gridcell]').find((cell) => cell.ariaLabel === label);

  function expectOn(actor, cell) {
    const [[x, y], [cellX, cellY]] = [middleOf(actor), middleOf(cell)];
    expect(Math.hypot(x - cellX, y - cellY)).to.be.below(0.5);
  }

  /** Too large to draw whole, with the player and an enemy far from the first cell. */
  async function largeLevel() {
    const rows = Array(60).fill('.'.repeat(200));
    rows[40] = `${'.'.repeat(150)}@..e${'.'.repeat(45)}F`;
    // Cells of a fractional size, so that an error in one would add up.
    const style = 'width: 601px; --arcade-board-max-height: 601px';
    const game = await mountWith(rows.join('\n'), `no-preview style="${style}"`);
    await until(() => part(game, 'whole-view'));
    await settle(game);
    return game;
  }

  it('do not slide in from their places in the level before', async () => {
    const game = await mountWith('@..e.F');
    await settle(game);
    await game.load(new Blob(['F....\n.e..@']));
    await game.updateComplete;
    expect(slides(game)).to.have.length(0);
    expectOn(part(game, 'player'), cellOf(game, 'you'));
  });

  it('keep to their cells when the view is turned', async () => {
    const game = await largeLevel();
    const before = middleOf(part(game, 'player'));
    fakeKey(part(game, 'board'), { key: 'ArrowRight', shiftKey: true });
    await game.updateComplete;
    expect(slides(game)).to.have.length(0);
    expect(middleOf(part(game, 'player'))[0]).to.be.below(before[0] - 60);
    expectOn(part(game, 'player'), cellOf(game, 'you'));
    expectOn(part(game, 'enemy'), cellOf(game, 'enemy'));
  });

  it('slide from the cell that they left, though the view follows', async () => {
    const game = await largeLevel();
    game.move('left');
    await game.updateComplete;
    for (const slide of slides(game)) {
      slide.pause();
      slide.currentTime = 0;
    }
    expectOn(part(game, 'player'), cellOf(game, 'you').nextElementSibling);
  });
});

describe('Square’s daily board', () => {
  it('opens from the menu, and says what it is', async () => {
    const game = await fixture('<game-square></game-square>');
    await gameSquare.screens.daily(game);
    expect(game.state.title).to.match(/^\d{4}-\d\d-\d\d$/);
    expect(part(game, 'level-title').textContent).to.match(/Daily board, [A-Z][a-z]+ \d+/);
    await activate(game, 'menu');
    expect(part(game, 'card-text').textContent).to.contain('the same for everyone');
  });

  it('is not offered over a page’s own levels', async () => {
    const game = await fixture('<game-square source="@.F"></game-square>');
    await activate(game, 'menu');
    expect([!!part(game, 'continue'), !!part(game, 'daily')]).to.deep.equal([true, false]);
  });
});
