import { expect, fixture } from '@open-wc/testing';
import { activate, labelled, openFromMenu, part } from '../support/dom.js';
import { dropFile, fakeKey } from '../support/input.js';
import { listen, until } from '../support/mount.js';
import { boardFile, openSaves, playMoves, saveAs } from '../support/screens.js';
import { choose, listed, reload, rowsOf } from '../support/storage.js';

const visit = (attributes = '') => reload(`<game-2048 ${attributes}></game-2048>`);
const recent = (game) => listed(game, 'recent', 'recent-item');
const FILE = boardFile(3, 3, [2, 0, 0, 0, 0, 0, 0, 0, 4]);

describe('2048’s recent games', () => {
  const replacements = {
    R: (game) => fakeKey(game, { key: 'r', code: 'KeyR' }),
    'a resize': (game) => labelled(game, 'More columns').click(),
    'the page’s load': (game) => game.load(FILE),
    'a dropped file': (game) => (dropFile(game, FILE), until(() => game.width === 3)),
    async 'a double tap on a save'(game) {
      await openSaves(game);
      const row = part(game, 'load');
      row.click();
      await openSaves(game);
      await activate(game, 'load');
    },
  };
  for (const [name, replace] of Object.entries(replacements)) {
    it(`have the old game whole after ${name}, more moves and a reload`, async () => {
      const game = await visit();
      playMoves(game, 3);
      await openSaves(game);
      await saveAs(game, 'Early');
      playMoves(game, 30);
      game.undo();
      await game.updateComplete;
      const [state, replay] = [game.state, game.replay()];
      await replace(game);
      playMoves(game, 3);
      expect(game.replay()).not.to.equal(replay);

      const later = await visit();
      const loads = listen(later, 'game-load');
      await choose(later, 'recent', 'recent-item', `4×4 · Score ${state.score}`);
      expect([later.state, later.replay(), loads.length]).to.eql([
        { ...state, best: later.state.best },
        replay,
        1,
      ]);
      expect([later.undo(), later.state.moves]).to.deep.equal([true, 31]);
      playMoves(later, 60);
      expect(later.state.best).to.equal(later.state.score);
    });
  }

  it('are the other games with a move, newest first, with picture, size, score and date', async () => {
    const game = await visit();
    const scores = [];
    for (let count = 0; count < 35; count++) {
      playMoves(game, 5 + count);
      scores.unshift(`4×4 · Score ${game.state.score} `);
      game.restart();
      game.restart();
    }
    playMoves(game, 1);
    await openFromMenu(game, 'recent');
    expect(rowsOf(game, 'recent-item')).to.have.length(30);
    await activate(game, 'more');
    const rows = rowsOf(part(game, 'recent-games'), 'recent-item');
    const texts = rows.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
    expect(texts.map((text, index) => text.slice(0, scores[index]?.length))).to.eql(scores);
    expect(texts[0]).to.contain(new Date().getFullYear());
    expect(part(rows[0], 'recent-picture').children).to.have.length(16);
    expect([part(game, 'more'), game.shadowRoot.activeElement]).to.eql([undefined, rows[30]]);
  });

  it('show a finished game’s replay, over the game in play', async () => {
    const game = await visit('width="2" height="2"');
    playMoves(game, 99);
    const { moves } = game.state;
    game.restart();
    playMoves(game, 1);
    await choose(game, 'recent', 'recent-item', 'Finished');
    await until(() => part(game, 'scrubber'));
    expect([Number(part(game, 'scrubber').max), game.state.moves]).to.deep.equal([moves, 1]);
  });

  it('give a loaded game no right to a best', async () => {
    const game = await visit();
    await game.load(FILE);
    playMoves(game, 2);
    game.restart();
    await choose(game, 'recent', 'recent-item');
    playMoves(game, 2);
    expect(game.state).to.include({ moves: 14, best: 0 });
  });

  it('leave out what only the page has put there', async () => {
    const game = await visit();
    playMoves(game, 1);
    for (let count = 0; count < 3; count++) await game.load(FILE);
    expect(await recent(game)).to.have.length(1);
  });

  for (const [playedWith, page, isOffered] of [
    ['', '', true],
    ['seed="x" width="5"', '', true],
    ['storage-key="a"', 'storage-key="b"', false],
    ['storage-key="a"', '', false],
    ['four-chance="0"', '', false],
    ['', 'undo-limit="0"', false],
    ['undo-limit="0"', 'undo-limit="0"', true],
    ['', 'seed="x"', false],
    ['seed="y"', 'seed="x"', false],
    ['width="5"', 'controls="menu"', false],
    ['width="5"', 'controls="menu" width="5"', true],
  ]) {
    it(`${isOffered ? 'have' : 'lack'} a game of [${playedWith}] on a page of [${page}]`, async () => {
      playMoves(await visit(`id="elsewhere" ${playedWith}`), 3);
      expect(await recent(await visit(page))).to.have.length(Number(isOffered));
    });
  }

  it('are kept in memory with no-storage', async () => {
    const game = await visit('no-storage');
    playMoves(game, 8);
    game.restart();
    playMoves(game, 1);
    await choose(game, 'recent', 'recent-item');
    expect([game.state.moves, localStorage.length]).to.deep.equal([8, 0]);
  });
});

describe('the undo button', () => {
  for (const tag of ['game-2048', 'game-sokoban', 'game-square']) {
    it(`of <${tag}> says when it would bring back another game`, async () => {
      const game = await fixture(`<${tag}></${tag}>`);
      const labels = [];
      const step = () => ['up', 'down', 'right', 'left'].some((direction) => game.move(direction));
      for (const action of [step, () => game.restart(), step]) {
        action();
        await game.updateComplete;
        labels.push(part(game, 'undo').ariaLabel);
      }
      expect(labels).to.deep.equal(['Undo', 'Bring back the last game', 'Undo']);
    });
  }
});
