import { expect, fixture } from '@open-wc/testing';
import { activate, openFromMenu, part } from '../support/dom.js';
import { GAMES } from '../support/games.js';
import { roomOf } from '../support/games/sokoban.js';
import { dropFile } from '../support/input.js';
import { frames, listen, patch, until } from '../support/mount.js';
import { openSaves, playMoves, saveAs } from '../support/screens.js';
import { changeDevice, listed, reload } from '../support/storage.js';

const visit = (attributes = '') =>
  reload(`<game-2048 width="3" height="3" ${attributes}></game-2048>`);

describe('a result of 2048', () => {
  it('counts for each game that began from one save', async () => {
    const game = await visit();
    const ends = listen(game, 'game-over');
    playMoves(game, 3);
    await openSaves(game);
    await saveAs(game, 'Early');
    for (let round = 0; round < 3; round++) {
      playMoves(game, 999);
      await game.updateComplete;
      await openSaves(game);
      await activate(game, 'load');
    }
    const [[, , results]] = JSON.parse(game.exportData()).data.records.filter(
      ([kind]) => kind === 'results',
    );
    expect([new Set(ends.map(({ detail }) => detail.id)).size, results.length]).to.eql([3, 3]);
  });

  it('is none for a save that was over already, until it ends again', async () => {
    let game = await visit();
    playMoves(game, 999);
    await game.updateComplete;
    await openSaves(game);
    await saveAs(game, 'Lost');
    game = await visit('id="other"');
    await openSaves(game);
    await activate(game, 'load');
    game = await visit('id="other"');
    expect(game.state).to.include({ over: true, result: null });
    const ends = listen(game, 'game-over');
    game.undo();
    playMoves(game, 999);
    expect([game.state.result]).to.eql(ends.map(({ detail }) => detail));
  });

  it('with another chance of a 4 is no best of ordinary games', async () => {
    const easy = await visit('four-chance="1"');
    playMoves(easy, 10);
    expect((await visit('id="usual"')).state.best).to.equal(0);
    expect((await visit('id="too" four-chance="1"')).state.best)
      .to.equal(easy.state.score)
      .and.above(0);
  });

  it('comes from a game of the page’s own rules', async () => {
    const rules = ['', 'undo-limit="0"', 'four-chance="0"'];
    for (const [index, rule] of rules.entries())
      playMoves(await visit(`storage-key="one" ${rule}`), index + 1);
    const found = [];
    for (const rule of rules) found.push((await visit(`storage-key="one" ${rule}`)).state.moves);
    expect(found).to.eql([1, 2, 3]);
  });
});

for (const { tag, markup, screens } of GAMES.filter(({ resultSlot }) => resultSlot === 'over')) {
  describe(`state.result of <${tag}>`, () => {
    it('is the detail of game-over, until the next game', async () => {
      const game = await fixture(markup());
      const ends = listen(game, 'game-over');
      expect(game.state.result).to.equal(null);
      await (screens.lost ?? screens.over)(game);
      expect(game.state.result).to.eql(ends.at(-1).detail);
      game.restart();
      expect(game.state.result).to.equal(null);
    });
  });
}

describe('the solver’s moves in Sokoban', () => {
  const BEST = { moves: 3, pushes: 1 };

  async function solveWithHelpAfterAlone() {
    const game = await fixture(`<game-sokoban source="${roomOf(6, 6)}"></game-sokoban>`);
    for (const direction of ['down', 'up', 'right']) game.move(direction);
    game.restart();
    await game.hint();
    await activate(game, 'play');
    await until(() => game.state.status === 'won');
    return game;
  }

  it('set no best by way of a download', async () => {
    const game = await solveWithHelpAfterAlone();
    const file = game.save();
    await game.load(file);
    expect(game.state).to.deep.include({ lurd: 'R', best: BEST });
    changeDevice();
    const other = await fixture('<game-sokoban></game-sokoban>');
    await other.load(new Blob([(await file.text()).replace(/Help from move.*/, '')]));
    expect(other.state).to.deep.include({ lurd: 'R', best: BEST });
  });

  it('set no best by being played back', async () => {
    const game = await solveWithHelpAfterAlone();
    await openFromMenu(game, 'saves', 'play');
    await until(() => game.state.status === 'won');
    expect(game.state).to.deep.include({ lurd: 'R', best: BEST });
  });
});

describe('Sokoban’s download', () => {
  const TEXT = [7, 8, 9].map((width) => roomOf(width, 6)).join('\n\n');
  async function open(file = new File([TEXT], 'Autumn.sok')) {
    const game = await reload('<game-sokoban></game-sokoban>');
    const loads = listen(game, 'game-load');
    dropFile(game, file);
    await until(() => loads.length);
    return game;
  }
  const playOn = (game, level, ...moves) =>
    moves.forEach((move) => Object.assign(game, { level }).move(move));

  it('has the collection’s name, and renames nothing', async () => {
    (await open()).move('down');
    patch(HTMLAnchorElement.prototype, 'click', { value() {} });
    const game = await reload('<game-sokoban></game-sokoban>');
    const saves = listen(game, 'game-save');
    await openFromMenu(game, 'saves', 'download');
    expect(saves[0].detail.name).to.equal('Autumn');
    const again = await open(new File([saves[0].detail.blob], 'sokoban (1).sok'));
    expect((await listed(again, 'collections', 'collection')).at(-1)).to.match(/^Autumn/);
  });

  it('has every half-played level', async () => {
    const game = await open();
    playOn(game, 3, 'down', 'down');
    playOn(game, 1, 'down');
    playOn(game, 2, 'down', 'right');
    const file = game.save();
    changeDevice();
    const other = await open(file);
    expect(other.level).to.equal(2);
    expect([1, 2, 3].map((level) => Object.assign(other, { level }).state.lurd)).to.eql([
      'd',
      'dr',
      'dd',
    ]);
  });

  it('says so if it hides newer moves, which one undo brings back', async () => {
    const game = await open();
    game.move('down');
    const old = game.save();
    game.move('right');
    const later = await open(old);
    await until(() => part(later, 'notice')?.textContent.includes('Undo brings yours back'));
    expect([later.state.lurd, later.undo(), later.state.lurd]).to.eql(['d', true, 'dr']);
  });

  it('promises no undo of a level that was solved since', async () => {
    const game = await open();
    game.move('down');
    const old = game.save();
    for (const direction of ['up', 'right']) game.move(direction);
    expect(game.state.status).to.equal('won');
    const later = await open(old);
    await frames();
    expect([later.state.lurd, !!part(later, 'notice')]).to.eql(['d', false]);
  });
});
