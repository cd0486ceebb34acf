import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { usePages } from './harness.mjs';

describe('two real tabs', () => {
  const site = usePages();

  /** They share no process, so each has its own copy of `localStorage`, which lags. */
  async function openTwo(markup) {
    const tabs = [await site.open('game-2048', markup), await site.open('game-2048', markup)];
    for (const tab of tabs) await tab.waitForFunction(() => window.game?.state, { polling: 20 });
    return tabs;
  }

  it('lose no move and no result when they write within one long task', async () => {
    const tabs = await openTwo('<game-2048 id="game" width="3" height="3"></game-2048>');
    await tabs[0].evaluate(() =>
      ['left', 'up', 'right'].map((direction) => window.game.move(direction)),
    );
    await tabs[1].waitForFunction(() => window.game.state.moves > 0, { polling: 20 });
    const until = Date.now() + 1500;
    const playThree = (until, order) => {
      const scores = [];
      for (let round = 0; round < 3; round++) {
        while (order.some((direction) => window.game.move(direction)));
        scores.push(window.game.state.score);
        window.game.restart();
      }
      window.game.remove();
      while (Date.now() < until);
      return scores;
    };
    const orders = [
      ['left', 'up', 'right', 'down'],
      ['down', 'right', 'up', 'left'],
    ];
    const scores = (
      await Promise.all(
        tabs.map((tab, at) =>
          tab.evaluate(
            `window.game = game; (${playThree})(${until}, ${JSON.stringify(orders[at])})`,
          ),
        ),
      )
    ).flat();

    const page = await site.open(
      'game-2048',
      '<game-2048 id="game" width="3" height="3"></game-2048>',
    );
    await page.waitForFunction(() => window.game?.state);
    const [{ best }, text] = await page.evaluate(() => [
      window.game.state,
      window.game.exportData(),
    ]);
    const of = (name) => JSON.parse(text).data.records.filter(([kind]) => kind === name);
    const ascending = (a, b) => a - b;
    assert.equal(of('play').length, 6);
    // Both tabs went on with the first game. It has one id, and so counts once, as it ended last.
    const stored = of('results')[0][2]
      .map(([, , score]) => score)
      .sort(ascending);
    const withOneEnd = [0, 3].map((at) => scores.toSpliced(at, 1).sort(ascending).join());
    assert.ok(withOneEnd.includes(stored.join()), `${stored} are not the results of ${scores}`);
    assert.equal(best, Math.max(...scores));
  });

  it('fire a time limit’s game-over once, in the tab that was played last', async () => {
    const listener = `<script>ends = []; addEventListener('game-over', ({ detail }) => ends.push(detail))</script>`;
    const [first, second] = await openTwo(
      `${listener}<game-2048 id="game" time-limit="4"></game-2048>`,
    );
    const move = () =>
      ['left', 'up', 'right', 'down'].some((direction) => window.game.move(direction));
    const markup = await second.$eval('#game', (game) => (game.remove(), game.outerHTML));
    await first.evaluate(move);
    const hasHeard = async () =>
      (await navigator.locks.query()).held.length &&
      Object.keys(localStorage).some((key) => key.includes(':place:'));
    await second.waitForFunction(hasHeard, { polling: 20 });
    // It moves as soon as it has the game, before the browser has said which tab keeps the time.
    await second.evaluate(`document.body.innerHTML = ${JSON.stringify(markup)}; (${move})()`);
    await second.waitForFunction(() => window.ends.length, { polling: 20 });
    await first.bringToFront();
    await first.waitForFunction(async () => !(await navigator.locks.query()).held.length, {
      polling: 50,
    });
    const seen = (tab) => tab.evaluate(() => [window.ends, window.game.state.result]);
    const [ends, result] = await seen(second);
    assert.deepEqual([result.moves, ends, await seen(first)], [2, [result], [[], result]]);
  });
});
