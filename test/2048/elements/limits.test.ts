import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import { verifyReplay } from '../../../src/2048/engine/index.js';
import { activate, deepAll, openFromMenu, part } from '../../support/dom.js';
import { press } from '../../support/input.js';
import { listen, until } from '../../support/mount.js';
import { boardFile, openReview, openSaves, playMoves, saveAs } from '../../support/screens.js';
import { changeDevice, choose, listed, openTab, reload } from '../../support/storage.js';
import { useWallClock } from '../../support/wall-clock.js';

const tag = (attributes, inside = '') => `<game-2048 seed="a" ${attributes}>${inside}</game-2048>`;
const NEARLY_STUCK = 'source=". 8 / 16 32"';
const said = (game) => deepAll(game, '[role=status]')[0].textContent;
const shown = (game, name) => part(game, name).textContent.replace(/\s+/g, ' ').trim();
const reasons = (events) => events.map(({ detail }) => detail.reason);

describe('each way that a game of 2048 ends', () => {
  const ways = {
    stuck: [NEARLY_STUCK, (game) => game.move('left')],
    moves: ['move-limit="4"', (game) => playMoves(game, 9)],
    time: ['time-limit="60"', (game, clock) => (playMoves(game, 4), clock.run(60))],
    page: ['', (game) => (playMoves(game, 4), game.end())],
  };
  for (const [reason, [attributes, bringAbout]] of Object.entries(ways)) {
    it(`is one game-over for ${reason}, with the card and its slot, also after a reload`, async () => {
      const [clock, ends] = [useWallClock(), listen(document, 'game-over')];
      const markup = tag(attributes, '<p slot="over">Yours</p>');
      let game = await fixture(markup);
      bringAbout(game, clock);
      const { state } = game;
      for (let visit = 0; visit < 2; visit++) {
        await game.updateComplete;
        expect(game.state).to.deep.equal({ ...state, status: 'over', over: true });
        expect(part(game, 'over').contains(game.firstChild.assignedSlot)).to.equal(true);
        expect(verifyReplay(game.replay()).over).to.equal(reason === 'stuck');
        expect(['left', 'up', 'right', 'down'].some((side) => game.move(side))).to.equal(false);
        game = await reload(markup);
        clock.run(100);
      }
      const { id, seed, score, moves } = state;
      expect(ends).to.have.length(1);
      expect(ends[0].detail).to.include({ reason, id, seed, score, moves });
    });

    it(`is ${reason === 'stuck' ? 'undone' : 'final'} for ${reason}`, async () => {
      const [clock, game] = [useWallClock(), await fixture(tag(attributes))];
      bringAbout(game, clock);
      await game.updateComplete;
      const reopens = [game.state.canUndo, !!part(game, 'undo'), game.undo(), !game.state.over];
      expect(reopens).to.deep.equal(Array(4).fill(reason === 'stuck'));
    });

    it(`is listed as finished, and survives an export, for ${reason}`, async () => {
      const [clock, game] = [useWallClock(), await fixture(tag(attributes))];
      bringAbout(game, clock);
      const [{ state }, data] = [game, game.exportData()];
      changeDevice();
      const other = await fixture(tag(attributes));
      await other.importData(data);
      expect(other.state).to.deep.equal(state);
      other.restart();
      expect((await listed(other, 'recent', 'recent-item')).join()).to.contain('Finished');
    });
  }
});

describe('move-limit', () => {
  it('counts down, gives a move back for an undo, and warns near the end', async () => {
    const game = await fixture(tag('move-limit="8"'));
    playMoves(game, 2);
    await game.updateComplete;
    expect([shown(game, 'moves-left'), said(game).includes('left.')]).to.eql([
      'Moves left 6',
      false,
    ]);
    game.undo();
    expect([game.state.movesLeft, game.state.timeLeft]).to.deep.equal([7, null]);
    playMoves(game, 6);
    await game.updateComplete;
    expect(said(game)).to.match(/^1 move left\. /);
    playMoves(game, 1);
    await game.updateComplete;
    expect(said(game)).to.match(/^Move limit reached\. Game over\. Score \d+$/);
  });

  it('stops real keys and autoplay at the limit', async () => {
    const game = await fixture(tag('move-limit="2" no-cards'));
    game.focus();
    await press('ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'u');
    expect([game.state.moves, await game.hint()]).to.deep.equal([2, null]);
    const demo = await fixture(tag('move-limit="2" autoplay'));
    await until(() => part(demo, 'over'));
    expect([demo.state.moves, !!part(demo, 'stop')]).to.deep.equal([2, false]);
  });

  it('counts from where a file or a named save stands, which sets no best', async () => {
    const game = await fixture(tag('move-limit="12"'));
    playMoves(game, 10);
    const { best } = game.state;
    await openSaves(game);
    await saveAs(game, 'Late');
    await activate(game, 'load');
    expect([game.state.moves, game.state.movesLeft]).to.deep.equal([10, 12]);
    playMoves(game, 20);
    expect([game.state.moves, game.state.best]).to.deep.equal([22, best]);
    await game.load(boardFile(2, 2, [2, 0, 0, 0], { moves: 500 }));
    expect([game.state.movesLeft, game.state.over]).to.deep.equal([12, false]);
  });

  it('is corrected like any number, and null when absent', async () => {
    const game = await fixture(tag('movelimit="2.4" timelimit="soon"'));
    expect([game.moveLimit, game.timeLimit]).to.deep.equal([2, null]);
    game.moveLimit = null;
    await game.updateComplete;
    expect([game.state.movesLeft, !!part(game, 'moves-left')]).to.deep.equal([null, false]);
  });
});

describe('time-limit', () => {
  async function started(attributes = '') {
    const [clock, game] = [useWallClock(), await fixture(tag(`time-limit="90" ${attributes}`))];
    clock.run(500);
    playMoves(game, 1);
    return { clock, game };
  }

  it('runs from the first move, and its ticks fire no game-change', async () => {
    const { clock, game } = await started();
    const changes = listen(game, 'game-change');
    for (const [seconds, left, text] of [
      [0, 90, '1:30'],
      [0.5, 90, '1:30'],
      [0.5, 89, '1:29'],
      [88.5, 1, '0:01'],
    ]) {
      clock.run(seconds);
      await game.updateComplete;
      expect([game.state.timeLeft, shown(game, 'time-left')]).to.eql([left, `Time left ${text}`]);
    }
    expect(changes).to.have.length(0);
    clock.run(0.5);
    expect([game.state.timeLeft, reasons(changes)]).to.deep.equal([0, ['over']]);
  });

  it('shows hours where there are any', async () => {
    expect(shown(await fixture(tag('time-limit="7265"')), 'time-left')).to.contain('2:01:05');
  });

  it('warns a screen reader twice', async () => {
    const { clock, game } = await started();
    const heard = new Set();
    for (let second = 0; second < 90; second++) {
      clock.run(1);
      await game.updateComplete;
      heard.add(said(game).replace(/ Score.*/, ''));
    }
    expect([...heard].slice(1)).to.eql([
      '30 seconds left.',
      '10 seconds left.',
      'Time is up. Game over.',
    ]);
  });

  it('is stopped by no undo, reload or menu', async () => {
    const { clock, game: first } = await started();
    clock.run(20);
    first.undo();
    clock.run(20);
    const game = await reload(tag('time-limit="90"'));
    expect(game.state.timeLeft).to.equal(50);
    await openFromMenu(game, 'recent');
    clock.run(50);
    await game.updateComplete;
    expect([!!part(game, 'over'), game.redo()]).to.deep.equal([true, false]);
  });

  for (const action of ['move', 'end', 'restart']) {
    it(`goes by the clock when ${action}() comes before a late timer`, async () => {
      const { clock, game } = await started();
      const ends = listen(game, 'game-over');
      clock.sleep(91);
      expect([game.state.status, game.state.timeLeft]).to.deep.equal(['over', 0]);
      game[action]('right');
      clock.run(5);
      expect(ends.map(({ detail }) => [detail.reason, detail.moves])).to.eql([['time', 1]]);
    });
  }

  it('fires game-over once, on return, if it passed while the page was closed', async () => {
    const { clock } = await started();
    const ends = listen(document, 'game-over');
    fixtureCleanup();
    clock.run(1000);
    expect(ends).to.have.length(0);
    for (let visit = 0; visit < 3; visit++) {
      const game = await reload(tag('time-limit="90"'));
      clock.run(1);
      expect([game.state.status, reasons(ends)]).to.deep.equal(['over', ['time']]);
    }
  });

  it('takes the undo from a stuck game at the deadline, with no second game-over', async () => {
    const [clock, ends] = [useWallClock(), listen(document, 'game-over')];
    const game = await fixture(tag(`time-limit="90" ${NEARLY_STUCK}`));
    game.move('left');
    clock.run(30);
    expect([game.state.timeLeft, game.undo(), game.state.timeLeft]).to.eql([90, true, 60]);
    game.redo();
    clock.run(60);
    await game.updateComplete;
    expect([!!part(game, 'undo'), game.undo(), reasons(ends)]).to.eql([false, false, ['stuck']]);
  });

  it('keeps the time that was left when the game ended', async () => {
    const { clock, game } = await started();
    clock.run(30);
    game.end();
    clock.run(500);
    expect(game.state.timeLeft).to.equal(60);
  });

  it('has a timer only while it runs', async () => {
    const clock = useWallClock();
    const idleTimers = () => (clock.run(2), clock.timerCount());
    const games = [await fixture(tag('move-limit="9"')), await fixture(tag('time-limit="90"'))];
    playMoves(games[0], 1);
    expect(idleTimers()).to.equal(0);
    playMoves(games[1], 1);
    expect(idleTimers()).to.equal(1);
    games[1].remove();
    expect(idleTimers()).to.equal(0);
    games[0].after(games[1]);
    await games[1].updateComplete;
    expect(idleTimers()).to.equal(1);
    games[1].end();
    expect(idleTimers()).to.equal(0);
  });

  it('ends the game as another tab left it, and not a hidden tab’s stale copy', async () => {
    const markup = tag('storage-key="timed" time-limit="1000"');
    const [stale, fresh] = [await openTab('game-2048'), await openTab('game-2048')];
    playMoves(await stale.visit(markup), 2);
    stale.hide();
    playMoves(await fresh.visit(markup), 5);
    fresh.hide();
    await until(() => stale.game.exportData() === fresh.game.exportData());
    // The tab that was played last keeps the time until it closes.
    fresh.game.remove();
    const ends = listen(stale.game, 'game-over');
    stale.page.Date.now = () => Date.now() + 1_000_000;
    await until(() => ends.length);
    expect(ends[0].detail).to.include({ reason: 'time', moves: 7 });
  });
});

describe('end()', () => {
  it('works once, even before a move, and leaves no way back to the game before', async () => {
    const game = await fixture(tag(''));
    playMoves(game, 3);
    game.restart();
    const events = listen(game, 'game-over', 'game-change');
    expect([game.end(), game.end(), game.undo()]).to.deep.equal([true, false, false]);
    expect(reasons(events)).to.deep.equal(['page', 'over']);
    expect((await reload(tag(''))).state.status).to.equal('over');
  });

  it('ends the game as another tab has played it, and there too', async () => {
    const [stale, fresh] = [await openTab('game-2048'), await openTab('game-2048')];
    playMoves(await stale.visit(tag('')), 4);
    stale.hide();
    playMoves(await fresh.visit(tag('')), 14);
    fresh.hide();
    const ends = listen(stale.game, 'game-over');
    stale.game.end();
    fresh.show();
    expect([ends[0].detail.moves, fresh.game.state.status]).to.deep.equal([18, 'over']);
  });

  it('overtakes a load, and leaves a replay open', async () => {
    const game = await fixture(tag(''));
    await game.watch(game.replay());
    const load = game.load(boardFile(2, 2, [2, 0, 0, 0]));
    game.end();
    await load;
    expect([game.state.over, game.state.width, !!part(game, 'replay')]).to.eql([true, 4, true]);
  });

  it('leaves the review of another game open', async () => {
    const game = await fixture(tag('width="3" height="3"'));
    playMoves(game, 999);
    await game.updateComplete;
    game.restart();
    await openFromMenu(game, 'recent');
    await openReview(game);
    expect(game.end()).to.equal(true);
    await game.updateComplete;
    expect(!!part(game, 'review-screen')).to.equal(true);
  });

  it('only takes the undo from a stuck game', async () => {
    const game = await fixture(tag(NEARLY_STUCK));
    game.move('left');
    const ends = listen(game, 'game-over');
    expect([game.end(), game.end(), game.undo(), ends]).to.deep.equal([true, false, false, []]);
  });

  for (const type of ['game-move', 'game-won']) {
    it(`gives one game-over from a ${type} listener, in place of the win card`, async () => {
      const game = await fixture(tag('source="8 8 / . ." target="16"'));
      const ends = listen(game, 'game-over');
      game.addEventListener(type, () => game.end());
      game.move('left');
      await game.updateComplete;
      expect([reasons(ends), !!part(game, 'over')]).to.deep.equal([['page'], true]);
    });
  }
});

describe('limits as part of the setup', () => {
  const SETS = ['', 'move-limit="50"', 'move-limit="60"', 'time-limit="500"'];

  it('keep a game, a best and recent games for each set', async () => {
    const states = [];
    useWallClock();
    for (const [index, limits] of SETS.entries()) {
      const game = await reload(tag(limits));
      expect([game.state.moves, game.state.best]).to.deep.equal([0, 0]);
      playMoves(game, 40 - 10 * index);
      states.push(game.state);
    }
    for (const [index, limits] of SETS.entries()) {
      const game = await reload(tag(limits));
      expect(game.state).to.deep.equal(states[index]);
      game.restart();
      expect(await listed(game, 'recent', 'recent-item')).to.have.length(1);
      await choose(game, 'recent', 'recent-item');
      expect(game.state).to.deep.equal(states[index]);
    }
  });

  it('keep a board that has no move, and deal anew for one that has', async () => {
    const game = await fixture('<game-2048></game-2048>');
    playMoves(game, 3);
    game.restart();
    const { cells } = game.state;
    game.moveLimit = 9;
    expect(game.state).to.deep.include({ cells, movesLeft: 9, canUndo: false });
    playMoves(game, 3);
    game.moveLimit = 20;
    expect(game.state).to.include({ moves: 0, movesLeft: 20 });
  });

  it('send a file’s game back to its start, and are off at 0', async () => {
    const game = await fixture(tag('move-limit="0" time-limit="0"'));
    expect(game.state).to.include({ movesLeft: null, timeLeft: null });
    await game.load(boardFile(3, 2, [2, 0, 0, 0, 0, 64]));
    const { cells } = game.state;
    playMoves(game, 2);
    game.moveLimit = 9;
    expect(game.state).to.deep.include({ cells, moves: 10, movesLeft: 9 });
  });

  it('open as they were stored', async () => {
    const { storage, now, states } = await (
      await fetch('/test/fixtures/2048/limits-v2.json')
    ).json();
    useWallClock(now);
    Object.assign(localStorage, storage);
    for (const [attributes, state] of Object.entries(states)) {
      expect((await reload(tag(attributes))).state).to.deep.include(state);
    }
  });
});

describe('the status slot', () => {
  it('puts the page’s content in the status bar, where its field keeps its keys', async () => {
    const game = await fixture(tag('', '<label slot="status">Team <input></label>'));
    const [bar, own] = [part(game, 'status-bar'), game.firstChild];
    expect([bar.contains(own.assignedSlot), own.offsetHeight > 0]).to.deep.equal([true, true]);
    own.lastChild.focus();
    await press(...'wasd');
    expect([own.lastChild.value, game.state.moves]).to.deep.equal(['wasd', 0]);
  });
});
