import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { announcement } from '../../support/accessibility.js';
import { activate, deepAll, middleOf, part } from '../../support/dom.js';
import { roomOf } from '../../support/games/sokoban.js';
import { click, fakeKey, press } from '../../support/input.js';
import { listen, settle, until } from '../../support/mount.js';

const cellsOf = (game) => deepAll(game, '[part~=cell]');
const isWon = (game) => until(() => game.state.status === 'won');
const centre = (element) => middleOf(element).map(Math.round);

describe('playing Sokoban', () => {
  it('wins by keys, keeps the best and opens the next level', async () => {
    const game = await fixture('<game-sokoban></game-sokoban>');
    const wins = listen(document, 'game-won');
    game.focus();
    await press('ArrowRight', 'd');
    expect(wins.map(({ detail }) => detail)).to.eql([
      { game: 'sokoban', level: 1, moves: 2, pushes: 2, lurd: 'RR' },
    ]);
    await activate(game, 'next');
    expect([game.level, game.state.solvedCount]).to.deep.equal([2, 1]);
    expect(part(game, 'progress')).to.include({ ariaLabel: '1 of 30 solved', ariaValueNow: '3' });
    await activate(game, 'menu');
    await activate(game, 'levels');
    const open = deepAll(game, '[part~=level-button]:enabled');
    expect(open).to.have.length(2);
    open.find(({ title }) => title.startsWith('Level 1,')).click();
    expect(game.state).to.deep.include({ level: 1, best: { moves: 2, pushes: 2 } });
  });

  it('turns the squirrel even when it is blocked', async () => {
    const game = await fixture(`<game-sokoban source="${roomOf(6, 4)}"></game-sokoban>`);
    expect(game.move('left')).to.equal(false);
    await game.updateComplete;
    expect(part(game, 'player').dataset.facing).to.equal('left');
  });

  it('undoes a stray restart', async () => {
    const game = await fixture('<game-sokoban></game-sokoban>');
    game.focus();
    await press('ArrowUp', 'ArrowRight', 'r');
    expect(game.state.moves).to.equal(0);
    await press('u');
    expect(game.state.lurd).to.equal('ur');
  });

  it('brings back with one undo the level that the player left, even after a reload', async () => {
    const game = await fixture('<game-sokoban level="2"></game-sokoban>');
    game.move('up');
    for (const name of ['menu', 'levels', 'level-button']) await activate(game, name);
    fixtureCleanup();
    const again = await fixture('<game-sokoban level="2"></game-sokoban>');
    expect(again.state).to.include({ level: 1, moves: 0, canUndo: true });
    again.undo();
    expect(again.state).to.include({ level: 2, lurd: 'u' });
  });

  it('walks to a tapped cell, and pushes a dragged box', async () => {
    const game = await fixture('<game-sokoban></game-sokoban>');
    await click(cellsOf(game)[5 * 8 + 5]);
    expect(game.state).to.include({ moves: 5, pushes: 0 });
    await executeServerCommand(
      'drag',
      [27, 28, 29].map((cell) => centre(cellsOf(game)[cell])),
    );
    await isWon(game);
    expect(game.state.pushes).to.equal(2);
  });

  it('marks a stuck box, and the hint leads back', async () => {
    const game = await fixture('<game-sokoban level="3"></game-sokoban>');
    for (const direction of ['up', 'right', 'right', 'right']) game.move(direction);
    await until(() => announcement(game).includes('green box, stuck'));
    expect(deepAll(game, '[part~=stuck]')).to.have.length(1);
    expect(deepAll(game, '[aria-label*=stuck]')).to.have.length(1);
    expect(await game.hint()).to.deep.equal({ status: 'lost', undo: 1, certain: true });
    await activate(game, 'remedy');
    expect([game.state.moves, deepAll(game, '[part~=stuck]').length]).to.deep.equal([3, 0]);
  });

  it('takes back a loaded game’s own moves by the hint, and not the load', async () => {
    const game = await fixture('<game-sokoban level="3"></game-sokoban>');
    for (const direction of ['up', 'right', 'right', 'right']) game.move(direction);
    const file = game.save();
    game.restart();
    for (const direction of ['up', 'down']) game.move(direction);
    await game.load(file);
    await game.hint();
    await activate(game, 'remedy');
    expect(game.state.moves).to.equal(3);
  });

  it('names the level on coming back to a half-played one', async () => {
    const game = await fixture('<game-sokoban level="3"></game-sokoban>');
    game.move('up');
    for (const level of [1, 3]) await Object.assign(game, { level }).updateComplete;
    await until(() => announcement(game).startsWith('Level 3.'));
    expect(game.state.moves).to.equal(1);
  });

  it('gives the next push, and plays the rest after a walk', async () => {
    const game = await fixture('<game-sokoban></game-sokoban>');
    expect(await game.hint()).to.include({ status: 'push', direction: 'right', row: 4, column: 4 });
    game.move('up');
    await activate(game, 'play');
    await isWon(game);
    expect(game.state.lurd).to.equal('udRR');
  });

  it('drops a search when the board changes', async () => {
    const game = await fixture('<game-sokoban level="30"></game-sokoban>');
    const hint = game.hint();
    game.level = 2;
    expect(await hint).to.equal(null);
  });

  it('plays back pasted moves, and refuses other text', async () => {
    const game = await fixture('<game-sokoban></game-sokoban>');
    const errors = listen(game, 'game-error');
    game.move('up');
    await activate(game, 'menu');
    await activate(game, 'saves');
    await until(() => part(game, 'field'));
    part(game, 'field').value = 'hello';
    await activate(game, 'play');
    expect([errors[0].detail.error.code, game.state.lurd]).to.deep.equal(['bad-replay', 'u']);
    part(game, 'field').value = '2 r';
    await activate(game, 'play');
    await isWon(game);
    expect(game.state.lurd).to.equal('RR');
  });

  it('draws only the cells and pieces around the view of a huge level', async () => {
    const source = `256#|#@$249-.$.#|${'#254-#|'.repeat(253)}256#`;
    const game = await fixture(
      `<game-sokoban style="width:320px" source="${source}"></game-sokoban>`,
    );
    await until(() => part(game, 'whole-view'));
    const nameUnder = (piece) => {
      const { left, top } = piece.getBoundingClientRect();
      const isThere = (box) => Math.abs(box.left - left) + Math.abs(box.top - top) < 1;
      const cell = cellsOf(game).find((each) => isThere(each.getBoundingClientRect()));
      return cell.getAttribute('aria-label');
    };
    const counts = () => ['tile', 'goal'].map((name) => deepAll(game, `[part~=${name}]`).length);
    expect(counts()).to.eql([1, 0]);

    game.move('down');
    for (let step = 0; step < 250; step++) game.move('right');
    await until(() => counts().join() === '1,2' && !game.shadowRoot.getAnimations().length);
    expect(cellsOf(game).length).to.be.below(1000);
    expect(nameUnder(part(game, 'player'))).to.equal('squirrel');
    expect(nameUnder(part(game, 'tile'))).to.equal('box');
    expect(nameUnder(part(game, 'goal'))).to.equal('goal');
  });

  it('keeps the squirrel in view on 47 × 41 cells in 320 px', async () => {
    const game = await fixture(
      `<game-sokoban style="width:320px" source="${roomOf(47, 41)}"></game-sokoban>`,
    );
    for (const direction of ['down', 'down', 'right', 'right', 'up']) {
      for (let step = 0; step < 23; step++) game.move(direction);
      await settle(game);
      const [[x, y], board] = [
        centre(part(game, 'player')),
        part(game, 'board').getBoundingClientRect(),
      ];
      expect(x).to.be.within(board.left + 10, board.right - 10);
      expect(y).to.be.within(board.top + 10, board.bottom - 10);
    }
  });

  it('ends with the picture equal to the state after 200 keys', async () => {
    const game = await fixture('<game-sokoban></game-sokoban>');
    game.focus();
    for (const key of 'awds'.repeat(50)) fakeKey(game, { key, code: '' });
    await settle(game);
    const named = cellsOf(game).filter((cell) => cell.getAttribute('aria-label') === 'squirrel');
    expect([game.state.moves, named.map(centre)]).to.eql([200, [centre(part(game, 'player'))]]);
  });

  for (const lang of ['ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh']) {
    it(`speaks ${lang}, with every placeholder filled`, async () => {
      const game = await fixture(`<game-sokoban lang="${lang}"></game-sokoban>`);
      game.move('right');
      await game.updateComplete;
      expect(part(game, 'frame').lang).to.equal(lang);
      expect(announcement(game))
        .to.match(/\S/)
        .and.not.match(/[{}]|Pushed/);
    });
  }
});
