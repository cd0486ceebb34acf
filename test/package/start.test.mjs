import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, it } from 'node:test';
import { partOf, pressAll, stateOf, usePages } from '../pages/harness.mjs';

describe('a fresh clone of the last commit', () => {
  const site = usePages();

  it('serves a playable 2048 on loopback after nothing but npm start', async (test) => {
    const cwd = mkdtempSync(join(tmpdir(), 'tile-arcade-'));
    execFileSync('git', ['clone', '--quiet', '.', cwd]);
    const env = { ...process.env, PORT: '0' };
    const server = spawn('npm', ['start'], {
      cwd,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    test.after(() => {
      // The whole group, because npm does not pass the signal on.
      if (server.exitCode === null) process.kill(-server.pid);
      rmSync(cwd, { recursive: true });
    });
    let url;
    for await (const line of createInterface(server.stdout)) {
      if ((url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0])) break;
    }
    const page = await site.newTab();
    await page.goto(url);
    await partOf(page, 'tile');
    await pressAll(page, ['ArrowLeft', 'ArrowRight']);
    assert.ok((await stateOf(page, '#game')).moves > 0);
  });
});
