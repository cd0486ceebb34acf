import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { partOf, pressAll, stateOf, usePages } from '../pages/harness.mjs';
import { KEYS, useContest } from './contest-server.mjs';

const TAG = 'game-2048';

describe('the contest example in a browser', () => {
  const site = usePages();
  const contest = useContest();

  const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);
  const waitForText = (page, selector, text) =>
    page.waitForSelector(`${selector}::-p-text(${text})`, { visible: true });

  function skipAhead() {
    const { now } = Date;
    Date.now = () => now() + 180_000;
  }
  const passTime = (page) => page.evaluate(skipAhead);

  /** The page's `faults` maps a path to what happens to its requests, in place of an answer. */
  async function open({ prepare, faults = {} } = {}) {
    const page = Object.assign(await site.newTab(), { faults });
    await page.setRequestInterception(true);
    page.on('request', (request) => {
      const fault = page.faults[new URL(request.url()).pathname];
      return fault ? fault(request) : request.continue();
    });
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(contest.origin);
    await page.waitForSelector(`${TAG}:defined`);
    return page;
  }

  async function play(options) {
    const page = await open(options);
    await page.click('#start');
    await page.waitForSelector('#welcome', { hidden: true });
    await pressAll(page, KEYS);
    return page;
  }

  /** Resolves once the server has answered a report of all the moves so far. */
  async function reported(page) {
    const replay = await page.$eval(TAG, (game) => game.replay());
    await contest.untilItHas(replay);
  }

  async function enter(page, name) {
    await page.waitForSelector('input:focus');
    await page.keyboard.type(name);
    await page.keyboard.press('Enter');
    await page.waitForSelector('#scores [aria-current]');
  }

  it('is played through a reload and two restarts, and keeps the name as text', async () => {
    const page = await play();
    await waitForText(page, '#scores-note', 'Nobody yet');
    const { score, seed, moves } = await stateOf(page, TAG);
    assert.ok(score > 0);
    await contest.restart();
    await page.reload();
    await partOf(page, 'time-left');
    const again = await stateOf(page, TAG);
    assert.deepEqual([again.seed, again.moves, again.timeLeft > 0], [seed, moves, true]);

    await passTime(page);
    await page.waitForSelector('input:focus');
    assert.equal(await textOf(page, '#ending'), 'Time is up');
    await contest.restart();
    await page.reload();
    await enter(page, '<img src=x> Zoë');
    assert.equal(await textOf(page, '#verdict'), 'You are number 1.');
    assert.equal(await textOf(page, '#scores'), `<img src=x> Zoë${score}`);
    assert.deepEqual([await page.$('#scores img'), page.problems], [null, []]);
  });

  it('counts the whole game of a player who closes the page, and is back after the end', async (test) => {
    // With no timer to report them, the moves can only go as the page does.
    const page = await site.newTab();
    await page.evaluateOnNewDocument(() => {
      const { setTimeout } = window;
      window.setTimeout = (run, ms) => (run.name === 'keepReporting' ? 0 : setTimeout(run, ms));
    });
    await page.goto(contest.origin);
    await page.click('#start');
    await page.waitForSelector('#welcome', { hidden: true });
    await pressAll(page, KEYS);
    const { score } = await stateOf(page, TAG);
    const replay = await page.$eval(TAG, (game) => game.replay());
    await page.goto('about:blank');
    await contest.untilItHas(replay);

    contest.passTime(test, 3600);
    const back = await open({ prepare: skipAhead });
    await enter(back, 'Away');
    assert.equal(await textOf(back, '#scores'), `Away${score}`);
  });

  it('counts the moves that came in time from a player who went offline, and says so', async (test) => {
    const page = await play();
    await reported(page);
    const { score } = await stateOf(page, TAG);
    page.faults = { '/progress': (request) => request.abort() };
    await pressAll(page, [...KEYS, 'ArrowUp', ...KEYS]);
    assert.ok((await stateOf(page, TAG)).score > score);
    contest.passTime(test, 200);
    await passTime(page);
    await waitForText(page, '#verdict', 'reached us in time');
    assert.equal(await textOf(page, '#result'), `${score} points`);
  });

  it('shows eleventh place and beyond under the best ten', async () => {
    await contest.restart(Array(12).fill({ name: 'Queen', score: 1e6 }));
    const page = await play();
    await passTime(page);
    await enter(page, 'Drone');
    const places = await page.$$eval('#scores li', (rows) => rows.map(({ value }) => value));
    assert.deepEqual(places, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13]);
    assert.equal(await textOf(page, '[aria-current] bdi'), 'Drone');
  });

  const FAULTS = {
    'finds no connection': (request) => request.abort(),
    'meets a server error': (request) => request.respond({ status: 500, body: '{"error":"Oh"}' }),
    'meets a proxy’s page': (request) => request.respond({ status: 502, body: '<h1>Bad</h1>' }),
    // The page's patience runs out when the test says so.
    'is never answered': (request) => request.frame().evaluate(() => window.giveUp()),
  };
  function patienceByHand() {
    const waiting = [];
    AbortSignal.timeout = () => waiting[waiting.push(new AbortController()) - 1].signal;
    window.giveUp = () => waiting.splice(0).forEach((each) => each.abort());
  }

  for (const [what, fault] of Object.entries(FAULTS)) {
    it(`offers to ask again when a request ${what}`, async () => {
      const page = await play({ prepare: patienceByHand, faults: { '/scores': fault } });
      await waitForText(page, '#scores-note', 'could not be loaded');
      page.faults = { '/finish': fault };
      await page.click('#reload-scores');
      await waitForText(page, '#scores-note', 'Nobody yet');

      await passTime(page);
      const resend = await page.waitForSelector('#resend', { visible: true });
      assert.equal(await textOf(page, '#again'), 'Skip, and play again');
      page.faults = {};
      await resend.press('Enter');
      await page.waitForSelector('form', { visible: true });
      assert.deepEqual(page.problems, []);
    });
  }

  it('is played and entered with storage blocked', async () => {
    const page = await play({
      prepare: () =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Access is denied.', 'SecurityError');
          },
        }),
    });
    await passTime(page);
    await enter(page, 'Guest');
    assert.deepEqual(page.problems, []);
  });
});
