// How well the hint plays. The seeds differ from those of bench/tune-hint.mjs.
// Usage: npm run bench:hint [-- 4x4|sizes [GAMES [SEED_PREFIX]]]
import { move, newGame, slide } from '../dist/2048/engine/index.js';
import { Planner } from '../dist/2048/hint/planner.js';
import { nextRandom, randomValue, seedRandom } from '../dist/shared/core/random.js';
import { createPool } from './lib/pool.mjs';
import { machine, meanOf, sumOf, verdict } from './lib/report.mjs';

const DIRECTIONS = ['up', 'right', 'down', 'left'];
const OTHER_SIZES = [
  { width: 3, height: 3, maxMoves: Infinity },
  { width: 3, height: 5, maxMoves: Infinity },
  { width: 5, height: 5, maxMoves: 20_000 },
  { width: 8, height: 8, maxMoves: 5000 },
];

const planner = new Planner();

function playGame({ player, maxMoves = Infinity, ...options }) {
  let random = seedRandom(`player ${options.seed}`);
  let positions = 0;
  const legalMoves = (game) =>
    DIRECTIONS.map((direction) => ({ direction, ...slide(game, direction) })).filter(
      (each) => each.moved,
    );
  const pick = (items) => items[randomValue((random = nextRandom(random))) % items.length];
  const choose = {
    random: (game) => pick(legalMoves(game)).direction,
    greedy(game) {
      const moves = legalMoves(game);
      const most = Math.max(...moves.map(({ points }) => points));
      return pick(moves.filter(({ points }) => points === most)).direction;
    },
    hint(game) {
      const direction = planner.bestMove(game);
      positions += planner.positions;
      return direction;
    },
  }[player];

  const started = performance.now();
  let game = newGame(options);
  while (!game.over && game.moves < maxMoves) game = move(game, choose(game));
  const { score, moves, over, cells } = game;
  const seconds = (performance.now() - started) / 1000;
  return {
    score,
    moves,
    over,
    tile: Math.max(...cells),
    free: cells.filter((cell) => !cell).length,
    positions,
    seconds,
  };
}

const pool = await createPool(import.meta.url, playGame);
const [part, count, prefix = 'bench'] = process.argv.slice(2);
const seeds = (length) => Array.from({ length }, (_, index) => `${prefix}-${index}`);
const total = (games, key) => sumOf(games.map((game) => game[key]));
const mean = (games, key) => Math.round(total(games, key) / games.length);
const speedOf = (games) => ({
  'positions a move': Math.round(total(games, 'positions') / total(games, 'moves')),
  'million positions a second': Number(
    (total(games, 'positions') / total(games, 'seconds') / 1e6).toFixed(1),
  ),
});
console.log(machine());

if (part !== 'sizes') {
  const jobs = seeds(Number(count ?? 60)).map((seed) => ({ player: 'hint', seed }));
  const games = await pool.map(jobs, ({ score, tile, positions, moves }, { seed }) =>
    console.log(
      `${seed}: ${score} points, tile ${tile}, ${Math.round(positions / moves)} positions a move`,
    ),
  );
  const percentWith = (least) => 100 * meanOf(games.map(({ tile }) => Number(tile >= least)));
  const score = mean(games, 'score');
  const error = Math.sqrt(
    meanOf(games.map((game) => (game.score - score) ** 2)) / (games.length - 1),
  );
  console.log({
    games: games.length,
    ...speedOf(games),
    'standard error of the score': Math.round(error),
    '% with 32768': percentWith(32768),
  });
  verdict('mean score', score, { atLeast: 300_000 });
  verdict('% of games with 16384', percentWith(16384), { atLeast: 65 });
  verdict('% of games with 2048', percentWith(2048), { atLeast: 100 });
  verdict('positions a move', speedOf(games)['positions a move'], { atMost: 100_000 });
}

if (part !== '4x4') {
  const rows = [];
  for (const size of OTHER_SIZES) {
    for (const player of ['random', 'greedy', 'hint']) {
      const games = await pool.map(
        seeds(Number(count ?? 10)).map((seed) => ({ ...size, player, seed })),
      );
      rows.push({
        board: `${size.width}×${size.height}`,
        player,
        score: mean(games, 'score'),
        'alive at the cap': games.filter((game) => !game.over).length,
        'free cells': mean(games, 'free'),
        ...speedOf(games),
      });
    }
  }
  console.table(rows);
}
await pool.close();
