// Times a turn of Square against the direct method, and across board sizes, in process CPU time.
import assert from 'node:assert/strict';
import { looseTiles } from '../dist/square/engine/crumble.js';
import { move, newGame, parseLevels } from '../dist/square/engine/index.js';
import { findRoute } from '../dist/square/engine/route.js';
import { referenceLooseTiles } from '../test/square/reference.js';
import { machine, medianOf, verdict } from './lib/report.mjs';

const ROUNDS = 7;
const SAMPLE_MS = 40;
/** Each has ten times the cells of the one before. */
const SIDES = [16, 51, 162, 512];
const SHAPES = {
  open: () => '.',
  pitted: (row, column) => (row % 5 === 2 && column % 5 === 2 ? ' ' : '.'),
};

/** From corner to corner, so that the route's search covers the whole board. */
function gameOn(side, symbolAt) {
  const grid = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => symbolAt(row, column)),
  );
  for (let column = 5; column < Math.min(side, 26); column++) grid[side - 2][column] = 'e';
  grid[0][0] = '@';
  grid[side - 1][side - 1] = 'F';
  return newGame(parseLevels(grid.map((row) => row.join('')).join('\n')).levels[0]);
}

function sample(work) {
  for (let runs = 1; ; runs *= 2) {
    const start = process.cpuUsage();
    for (let run = 0; run < runs; run++) work();
    const { user, system } = process.cpuUsage(start);
    if (user + system >= SAMPLE_MS * 1000) return (user + system) / 1000 / runs;
  }
}

/** Median milliseconds for each. They take turns, so that a busy moment costs them all alike. */
function timeAll(works) {
  const rounds = Array.from({ length: ROUNDS }, () => works.map(sample));
  return works.map((_, index) => medianOf(rounds.map((round) => round[index])));
}

const turnOf = (game) => () => move(game, 'right');
const tilesOf = (game) => game.tiles.filter(Boolean).length;

console.log(machine());
for (const [shape, symbolAt] of Object.entries(SHAPES)) {
  const game = gameOn(40, symbolAt);
  const direct = () => referenceLooseTiles(game, findRoute(game));
  assert.deepEqual(looseTiles(game), direct());
  const [ours, theirs] = timeAll([turnOf(game), direct]);
  console.log(`\n${shape} 40×40: ${ours.toFixed(3)} ms, direct method ${theirs.toFixed(1)} ms`);
  verdict('times faster', theirs / ours, { atLeast: 100 });

  const games = SIDES.map((side) => gameOn(side, symbolAt));
  const times = timeAll(games.map(turnOf));
  SIDES.forEach((side, index) => {
    console.log(`${shape} ${side}×${side}: ${times[index].toFixed(3)} ms`);
    if (!index) return;
    const moreTiles = tilesOf(games[index]) / tilesOf(games[index - 1]);
    const growth = ((times[index] / times[index - 1]) * 10) / moreTiles;
    verdict('times the time for 10× the tiles', growth, { atMost: 12 });
  });
}
