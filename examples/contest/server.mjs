import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { Contest } from './contest.mjs';
import { Refusal } from './refusal.mjs';
import { Rounds } from './rounds.mjs';
import { Scores } from './scores.mjs';

const MOST_BYTES = 4096;
const PAGE_FOLDER = fileURLToPath(new URL('public', import.meta.url));
const GAME_FOLDER = dirname(
  createRequire(import.meta.url).resolve('tile-arcade/dist/cdn/game-2048.js'),
);

async function readJson(request) {
  const parts = [];
  let size = 0;
  // The connection stays, so that the refusal reaches the sender.
  for await (const part of request.iterator({ destroyOnReturn: false })) {
    if ((size += part.length) > MOST_BYTES) throw new Refusal(413, 'This entry is too large.');
    parts.push(part);
  }
  try {
    return JSON.parse(Buffer.concat(parts).toString()) ?? {};
  } catch {
    throw new Refusal(400, 'This entry is not JSON.');
  }
}

async function answer(route, request, response) {
  const send = (status, body) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  try {
    send(200, await route(request));
  } catch (error) {
    request.resume();
    if (error instanceof Refusal) return send(error.status, { error: error.message });
    console.error(error);
    send(500, { error: 'Something went wrong on our side. Try again.' });
  }
}

export function createContestServer(scoresFile) {
  const contest = new Contest(new Scores(scoresFile), new Rounds(`${scoresFile}.rounds`));
  const routes = {
    'GET /scores': ({ url }) =>
      contest.leaderboard(new URLSearchParams(url.split('?')[1]).get('seed')),
    'POST /deal': () => contest.deal(),
    'POST /progress': async (request) => contest.progress(await readJson(request)),
    'POST /finish': async (request) => contest.finish(await readJson(request)),
    'POST /enter': async (request) => contest.enter(await readJson(request)),
  };
  const [servePage, serveGame] = [sirv(PAGE_FOLDER), sirv(GAME_FOLDER)];
  return createServer((request, response) => {
    const route = routes[`${request.method} ${request.url.split('?')[0]}`];
    if (route) void answer(route, request, response);
    else servePage(request, response, () => serveGame(request, response));
  });
}
