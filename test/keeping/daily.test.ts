import { expect, fixtureCleanup, oneEvent } from '@open-wc/testing';
import sinon from 'sinon';
import { encodeReplay, move, newGame, verifyReplay } from '../../src/2048/engine/index.js';
import { dailyLevel } from '../../src/square/engine/daily.js';
import { findWin } from '../../src/square/engine/find-win.js';
import { newGame as newSquare } from '../../src/square/engine/game.js';
import { activate, deepAll, labelled, openFromMenu, part } from '../support/dom.js';
import { afterTest, listen, patch } from '../support/mount.js';
import { openReview, playMoves } from '../support/screens.js';
import { changeDevice, keysOf, listed, reload } from '../support/storage.js';

const HOUR = 3_600_000;
let clock;
beforeEach(() => {
  clock = sinon.useFakeTimers({ now: Date.UTC(2027, 0, 15, 12), toFake: ['Date'] });
  afterTest(() => clock.restore());
});

const pass = (hours) => clock.setSystemTime(clock.now + hours * HOUR);
const comeBack = () => document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
const factsOf = ({ state }) =>
  `${state.seed} ${state.status} try ${state.attempt} streak ${state.streak}`;

const wins = new Map();
function playSquare(game, count) {
  const { seed, turns } = game.state;
  if (!wins.has(seed)) wins.set(seed, findWin(newSquare(dailyLevel(seed))));
  for (const direction of wins.get(seed).slice(turns, turns + count)) game.move(direction);
}

const KITS = {
  'game-2048': { attributes: 'width="3" height="3"', play: playMoves, ended: 'over' },
  'game-square': { attributes: '', play: playSquare, ended: 'won' },
};

for (const [tag, { attributes, play, ended }] of Object.entries(KITS)) {
  const visit = (more = '') => reload(`<${tag} seed="daily" ${attributes} ${more}></${tag}>`);
  const finish = (game) => (play(game, 999), game);

  describe(`the daily game of <${tag}>`, () => {
    for (const [zone, midnight] of [
      ['', '2027-01-16T00:00:00Z'],
      ['America/Chicago', '2027-01-16T06:00:00Z'],
      ['Pacific/Auckland', '2027-01-15T11:00:00Z'],
    ]) {
      it(`goes on past midnight in ${zone || 'UTC'}, and counts for its own day`, async () => {
        clock.setSystemTime(Date.parse(midnight) - 1000);
        play(await visit(`time-zone="${zone}"`), 2);
        clock.setSystemTime(Date.parse(midnight));
        const game = await visit(`time-zone="${zone}"`);
        comeBack();
        expect([factsOf(game), !!part(game, 'daily')]).to.eql([
          '2027-01-15 playing try 1 streak 0',
          true,
        ]);
        expect(factsOf(finish(game))).to.equal(`2027-01-15 ${ended} try 1 streak 1`);
        await activate(game, 'daily');
        expect(factsOf(finish(game))).to.equal(`2027-01-16 ${ended} try 1 streak 2`);
      });
    }

    it('gives way, if finished or untouched, only when the player comes back', async () => {
      const game = finish(await visit());
      for (const [before, after] of [
        [`2027-01-15 ${ended} try 1 streak 1`, '2027-01-16 ready try 1 streak 1'],
        ['2027-01-16 ready try 1 streak 0', '2027-01-17 ready try 1 streak 0'],
      ]) {
        pass(24);
        game.requestUpdate();
        await game.updateComplete;
        expect([factsOf(game), !!part(game, 'daily')]).to.eql([before, true]);
        comeBack();
        expect(factsOf(game)).to.equal(after);
      }
    });

    it('stores nothing for a visitor who only looks, overnight too', async () => {
      await visit();
      pass(24);
      comeBack();
      fixtureCleanup();
      expect(localStorage.length).to.equal(0);
    });

    it('is the same game by a reload, another page and the page’s seed', async () => {
      const first = finish(await visit());
      const { state } = first;
      first.seed = '2027-01-14';
      await first.updateComplete;
      first.seed = 'daily';
      await first.updateComplete;
      expect(first.state).to.eql(state);
      for (const page of ['', 'id="other"']) expect((await visit(page)).state).to.eql(state);
    });

    it('keeps the day’s result once its game has gone for room', async () => {
      finish(await visit());
      fixtureCleanup();
      for (const key of [...keysOf('play'), ...keysOf('place')]) localStorage.removeItem(key);
      expect(factsOf(finish(await visit()))).to.equal(`2027-01-15 ${ended} try 2 streak 1`);
    });

    it('takes a later try for practice', async () => {
      const game = await visit();
      const ends = listen(game, `game-${ended}`);
      game.restart();
      play(game, 1);
      game.restart();
      expect(factsOf(finish(game))).to.equal(`2027-01-15 ${ended} try 2 streak 0`);
      await game.updateComplete;
      expect([
        ends.at(-1).detail.attempt,
        part(game, 'streak').textContent.includes('Practice'),
      ]).to.eql([2, true]);
      expect(game.shareText()).to.contain('Practice, try 2');
    });

    it('keeps a streak through both changes of the clocks, and ends it at a skipped day', async () => {
      for (const start of ['2027-03-13T23:30:00-06:00', '2027-11-06T00:30:00-05:00']) {
        clock.setSystemTime(Date.parse(start));
        const streaks = [];
        for (const hours of [0, 23, 24, 48].map(
          (each) => each && each + (start.includes('-11-') ? 1 : 0),
        )) {
          pass(hours);
          streaks.push(finish(await visit('time-zone="America/Chicago"')).state.streak);
        }
        expect(streaks).to.eql([1, 2, 3, 1]);
      }
    });

    it('follows a player who flies west, and loses no streak', async () => {
      let offset = -13 * 60;
      patch(Date.prototype, 'getTimezoneOffset', { value: () => offset });
      expect(factsOf(finish(await visit('time-zone="local"')))).to.equal(
        `2027-01-16 ${ended} try 1 streak 1`,
      );
      offset = 8 * 60;
      expect(factsOf(finish(await visit('time-zone="local"')))).to.equal(
        `2027-01-15 ${ended} try 1 streak 2`,
      );
      pass(24);
      expect(factsOf(await visit('time-zone="local"'))).to.equal(
        `2027-01-16 ${ended} try 1 streak 2`,
      );
    });

    it('opens earlier days from the calendar, which add to no streak', async () => {
      const game = finish(await visit());
      await activate(game, 'calendar');
      const days = deepAll(game, '[part~=calendar-day]');
      expect(days.map(({ disabled }) => disabled).indexOf(true)).to.equal(15);
      expect(part(game, 'counted').title).to.match(/^January 15, Result: \d/);
      labelled(game, 'January 14').click();
      expect(factsOf(finish(game))).to.equal(`2027-01-14 ${ended} try 1 streak 1`);
      comeBack();
      expect(game.state.seed).to.equal('2027-01-14');
    });

    it('opens no earlier day where the page hides the menu', async () => {
      const game = finish(await visit('controls="best"'));
      await activate(game, 'calendar');
      expect(deepAll(game, '[part~=calendar-day]:enabled')).to.have.length(1);
    });

    it('makes one streak of two devices’ days', async () => {
      const backup = finish(await visit()).exportData();
      changeDevice();
      pass(24);
      const game = await visit();
      await game.importData(backup);
      expect(factsOf(finish(game))).to.equal(`2027-01-16 ${ended} try 1 streak 2`);
    });

    it('shares the day, the streak and the canonical link, as the main button', async () => {
      document.head.insertAdjacentHTML(
        'beforeend',
        '<link rel="canonical" href="https://example.com/g">',
      );
      afterTest(() => document.querySelector('[rel=canonical]').remove());
      const game = await visit();
      await game.hint();
      const lines = finish(game).shareText().split('\n');
      await game.updateComplete;
      expect(lines[0]).to.contain('2027-01-15');
      expect(lines.slice(3)).to.eql(['🔥 Streak: 1 · With help', 'https://example.com/g']);
      expect(part(game, 'share').part.contains('primary')).to.equal(true);
      expect(part(game, 'streak').textContent).to.contain('Next game in 12 hr');
    });

    it('takes a wrong zone for UTC, with a warning', async () => {
      const warnings = [];
      patch(console, 'warn', { value: (text) => warnings.push(text) });
      const game = await visit('time-zone="Mars/Olympus"');
      expect([game.timeZone, game.state.seed, warnings.length]).to.eql(['UTC', '2027-01-15', 1]);
    });
  });
}

describe('the daily game of 2048', () => {
  const visit = (more = '') => reload(`<game-2048 seed="daily" ${more}></game-2048>`);

  it('is among the recent games on a later day, and any other game has no attempt', async () => {
    playMoves(await visit(), 999);
    pass(24);
    const game = await visit();
    expect(await listed(game, 'recent', 'recent-item')).to.have.length(1);
    expect(Object.assign(game, { seed: 'other' }).state.attempt).to.equal(null);
  });

  it('gives no streak for autoplay', async () => {
    const game = await visit('width="2" height="2" autoplay');
    await new Promise((resolve) => game.addEventListener('game-over', resolve));
    expect(factsOf(game)).to.equal('2027-01-15 over try 1 streak 0');
  });

  it('offers today’s beside an earlier one that autoplay has moved in', async () => {
    const game = await visit('autoplay');
    await oneEvent(game, 'game-move');
    game.autoplay = false;
    pass(24);
    await game.updateComplete;
    expect(!!part(game, 'daily')).to.equal(true);
  });

  it('has only its own moves to undo after a trip to another size', async () => {
    const game = await visit();
    playMoves(game, 2);
    await game.updateComplete;
    for (const label of ['More columns', 'Fewer columns']) labelled(game, label).click();
    expect([game.state.moves, game.undo(), game.state.moves]).to.eql([2, true, 1]);
  });

  it('is assisted if it goes on after a review from the recent games', async () => {
    const size = 'width="3" height="3"';
    playMoves(await visit(size), 999);
    pass(24);
    const later = await visit(size);
    await openFromMenu(later, 'recent');
    await openReview(later);
    const game = await reload(`<game-2048 seed="2027-01-15" ${size}></game-2048>`);
    game.undo();
    playMoves(game, 1);
    expect([game.state.attempt, verifyReplay(game.replay()).assisted]).to.eql([1, true]);
  });

  it('is offered before a friend’s replay, until the visitor has finished it', async () => {
    const address = location.href;
    afterTest(() => history.replaceState(null, '', address));
    const replay = encodeReplay(move(newGame({ seed: '2027-01-14' }), 'left'));
    const follow = () => (history.replaceState(null, '', `#r=${replay}`), visit('share="r"'));
    let game = await follow();
    await activate(game, 'watch');
    await activate(game, 'close');
    game = await follow();
    await activate(game, 'play');
    expect([game.state.seed, location.hash]).to.eql(['2027-01-14', '']);
    playMoves(game, 999);
    game = await follow();
    await activate(game, 'next');
    expect([!!part(game, 'replay'), !!part(game, 'invitation')]).to.eql([true, false]);
  });

  it('opens its days as they were first stored', async () => {
    Object.assign(localStorage, await (await fetch('/test/fixtures/2048/days-v1.json')).json());
    expect(factsOf(await visit())).to.equal('2027-01-15 ready try 2 streak 2');
  });
});

describe('the days of Square', () => {
  it('are in its calendar, and not among its collections', async () => {
    const game = await reload('<game-square></game-square>');
    await openFromMenu(game, 'daily');
    playSquare(game, 2);
    expect(await listed(game, 'collections', 'collection')).to.have.length(1);
    await openFromMenu(game, 'my-games', 'calendar');
    expect(part(game, 'played').title).to.equal('January 15, begun');
  });
});
