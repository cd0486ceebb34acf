import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import * as engine from '../../dist/2048/engine/index.js';
import { KEYS, useContest } from './contest-server.mjs';

describe('the contest example’s server', () => {
  const contest = useContest();

  async function post(path, data) {
    const body = typeof data === 'string' ? data : JSON.stringify(data);
    const response = await fetch(`${contest.origin}/${path}`, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  }
  const leaderboard = async () => (await fetch(`${contest.origin}/scores`)).json();

  async function assertRefused(path, data, status, reason) {
    const answer = await post(path, data);
    assert.equal(answer.status, status);
    assert.match(answer.error, reason);
  }

  const played = (game, count = 30) =>
    KEYS.concat(KEYS)
      .slice(0, count)
      .reduce((game, key) => engine.move(game, key.slice(5).toLowerCase()), game);

  async function dealt() {
    const { seed } = await post('deal');
    const game = played(engine.newGame({ seed }));
    return { seed, game, replay: engine.encodeReplay(game) };
  }

  it('works the score out itself, and takes one result and one name for a game', async () => {
    const { seed, game, replay } = await dealt();
    await post('progress', { seed, replay });
    await assertRefused('enter', { seed, name: 'Early' }, 409, /no result yet/);
    const better = engine.encodeReplay(played(game));
    for (const sent of [replay, replay, better]) {
      assert.equal((await post('finish', { seed, replay: sent, score: 1e6 })).score, game.score);
    }
    for (const name of ['小蜜蜂', 'Twice'])
      assert.equal((await post('enter', { seed, name })).place, 1);
    assert.deepEqual(await leaderboard(), [{ place: 1, name: '小蜜蜂', score: game.score }]);
    assert.equal((await post('finish', { seed, replay })).place, 1);
  });

  it('takes a name only if some of it can be seen', async () => {
    const { seed, replay } = await dealt();
    await post('finish', { seed, replay });
    const unseen = ['\u200b\u200d', '\u3164', '\u2800', '\u00ad', '\ufe0f', '\u0301', '\u{e0041}'];
    for (const name of ['', ' \u202e\n', 'x'.repeat(25), 7, ...unseen]) {
      await assertRefused('enter', { seed, name }, 422, /1 to 24 characters/);
    }
    const farmer = '👩\u200d🌾';
    assert.equal((await post('enter', { seed, name: farmer })).name, farmer);
  });

  it('counts only the moves that came in time, whatever their order', async (test) => {
    const [{ seed, game, replay }, silent] = [await dealt(), await dealt()];
    await post('progress', { seed, replay });
    const earlier = engine.encodeReplay(played(engine.newGame({ seed }), 3));
    await post('progress', { seed, replay: earlier });

    contest.passTime(test, 191);
    const overtime = engine.encodeReplay(played(game));
    await post('progress', { seed, replay: overtime });
    assert.equal((await post('finish', { seed, replay: overtime })).score, game.score);
    await assertRefused('finish', { seed: silent.seed, replay: silent.replay }, 410, /in time/);
  });

  it('keeps progress, a result and an entry through a restart each', async (test) => {
    const { seed, game, replay } = await dealt();
    await post('progress', { seed, replay });
    await contest.restart();
    contest.passTime(test, 3600);
    await post('finish', { seed, replay });
    await contest.restart();
    await post('enter', { seed, name: 'Patient' });
    await contest.restart();
    assert.deepEqual(await leaderboard(), [{ place: 1, name: 'Patient', score: game.score }]);
  });

  it('forgets a game after a day', async (test) => {
    const { seed, replay } = await dealt();
    contest.passTime(test, 86_401);
    await post('deal');
    await contest.restart();
    await assertRefused('finish', { seed, replay }, 404, /too old/);
  });

  const DAMAGE = [
    ['[{"name":"Bee","sco', /not JSON/],
    ['', /not JSON/],
    ['null', /not a list/],
    ['[{"name":"Bee","score":4},null]', /entry 2 lacks/],
  ];
  for (const [text, cause] of DAMAGE) {
    it(`names a scores file that holds “${text}”, and leaves it alone`, () => {
      writeFileSync(contest.file, text);
      const env = { ...process.env, PORT: 0, SCORES_FILE: contest.file };
      const options = { cwd: contest.folder, env, encoding: 'utf8', timeout: 60_000 };
      const { status, stderr } = spawnSync('node', ['start.mjs'], options);
      assert.equal(status, 1);
      assert.ok(stderr.startsWith(`${contest.file} cannot be used`), stderr);
      assert.match(stderr, cause);
      assert.equal(readFileSync(contest.file, 'utf8'), text);
    });
  }

  it('refuses what is oversized, misshapen or not dealt', async () => {
    await assertRefused('finish', { replay: 'A'.repeat(200_000) }, 413, /too large/);
    await assertRefused('finish', 'seed=1', 400, /not JSON/);
    for (const data of ['null', { seed: 'mine' }])
      await assertRefused('finish', data, 404, /known/);
  });

  it('refuses impossible moves, and a game under other rules', async () => {
    const { seed, game, replay } = await dealt();
    for (const cut of [replay.slice(0, -1), undefined]) {
      await assertRefused('finish', { seed, replay: cut }, 422, /impossible/);
    }
    const loaded = { ...engine.gameFromSave(engine.saveFromGame(game)), seed };
    const others = [{ seed: 'mine' }, { seed, width: 5 }, { seed, fourChance: 0 }];
    for (const other of [loaded, ...others.map(engine.newGame)]) {
      await assertRefused('finish', { seed, replay: engine.encodeReplay(other) }, 422, /dealt/);
    }
    const undone = engine.encodeReplay(engine.undo(game));
    for (const path of ['progress', 'finish'])
      await assertRefused(path, { seed, replay: undone }, 422, /Undo/);
  });
});
