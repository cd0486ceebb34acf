// The contest example's server, in this process so that a test can move its clock.
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { FOLDER, install } from './install.mjs';

export const KEYS = Array(5).fill(['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowDown']).flat();

const MOST_LOOKS = 300;

/** Call it in a `describe`. Each test gets a server with files of its own. */
export function useContest() {
  let server;

  async function start(port = 0) {
    const { createContestServer } = await import(pathToFileURL(join(contest.folder, 'server.mjs')));
    server = createContestServer(contest.file);
    // A client must not keep a connection to a server that is about to be replaced.
    server.prependListener('request', (_, response) => response.setHeader('connection', 'close'));
    await once(server.listen(port, '127.0.0.1'), 'listening');
    contest.origin = `http://127.0.0.1:${server.address().port}`;
  }

  function stop() {
    server.close().closeAllConnections();
    return once(server, 'close');
  }

  const contest = {
    /** On the same port, with nothing but its files. `entries` replace the scores. */
    async restart(entries) {
      const { port } = server.address();
      await stop();
      if (entries) writeFileSync(contest.file, JSON.stringify(entries));
      await start(port);
    },

    passTime(test, seconds) {
      const { now } = Date;
      test.mock.method(Date, 'now', () => now() + seconds * 1000);
    },

    /** Waits until the server has written this replay down. */
    async untilItHas(replay) {
      const folder = `${contest.file}.rounds`;
      const hasIt = (file) => readFileSync(join(folder, file), 'utf8').includes(replay);
      for (let look = 0; look < MOST_LOOKS; look++) {
        if (readdirSync(folder).some(hasIt)) return;
        await delay(50);
      }
      throw new Error('The moves never reached the server.');
    },
  };

  beforeEach(() => {
    contest.folder = install('examples/contest');
    contest.file = join(mkdtempSync(join(FOLDER, 'contest-')), 'scores.json');
    return start();
  });
  afterEach(stop);
  return contest;
}
