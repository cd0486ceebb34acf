import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { after, before, describe, it, mock } from 'node:test';
import * as engine from '../../dist/2048/engine/index.js';

// The code is the docs' own. Inside the checkout, its import of the package's name resolves.
const [, code] = /```js\n(import \{ createServer[^]*?)```/.exec(
  readFileSync('docs/replays.md', 'utf8'),
);
mkdirSync('.cache', { recursive: true });
writeFileSync('.cache/leaderboard.mjs', code);
const { scores, server } = await import('../../.cache/leaderboard.mjs');

function finish(game) {
  for (let turn = 0; !game.over; turn++) {
    game = engine.move(game, ['left', 'down', 'right', 'up'][turn % 4]);
  }
  return game;
}

async function submit(replay) {
  const body = JSON.stringify({ id: 'one', replay, score: 999_999 });
  const url = `http://127.0.0.1:${server.address().port}`;
  return (await fetch(url, { method: 'POST', body })).status;
}

describe('the leaderboard in the docs', () => {
  before(async () => {
    mock.timers.enable({ apis: ['Date'], now: Date.UTC(2031, 4, 1, 0, 5) });
    await once(server.listen(0, '127.0.0.1'), 'listening');
  });
  after(() => server.close());
  const daily = (options) => engine.newGame({ seed: 'daily', ...options });

  it('records the score that it works out, once for each game', async () => {
    const game = finish(daily());
    for (const replay of Array(2).fill(engine.encodeReplay(game)))
      assert.equal(await submit(replay), 200);
    assert.deepEqual([...scores], [['2031-05-01 one', game.score]]);
  });

  it('takes a game that began before midnight, for its own day', async () => {
    const game = finish(daily({ seed: '2031-04-30' }));
    assert.equal(await submit(engine.encodeReplay(game)), 200);
    assert.equal(scores.get('2031-04-30 one'), game.score);
  });

  it('refuses another seed, size or chance, a loaded game, an unfinished one and a cut one', async () => {
    const others = [
      { seed: '2031-04-29' },
      { seed: '2031-05-02' },
      { width: 3 },
      { height: 5 },
      { fourChance: 0 },
    ];
    const loaded = { ...engine.gameFromSave(engine.saveFromGame(daily())), seed: '2031-05-01' };
    const games = [...[...others.map(daily), loaded].map(finish), daily()];
    const cut = engine.encodeReplay(finish(daily())).slice(0, -1);
    for (const replay of [...games.map(engine.encodeReplay), cut])
      assert.equal(await submit(replay), 400);
  });
});
