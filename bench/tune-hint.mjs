// Fits src/2048/hint/tuning.ts by self-play, with an evolution strategy.
// Usage: npm run build && node bench/tune-hint.mjs [MINUTES]
//
// A whole game ends in one loss, which says little for its cost. So candidates play only the hard
// stretch before several large tiles merge into one, and are judged on how often they get through.
import { gameFromSave, move, newGame } from '../dist/2048/engine/index.js';
import { Planner } from '../dist/2048/hint/planner.js';
import { TUNING } from '../dist/2048/hint/tuning.js';
import { createPool } from './lib/pool.mjs';

const BUDGET = 40_000;
/** A stretch starts this far below a multiple of 2048 in tile sum, and ends just past it. */
const RUN_UP = 900;
const PAIRS = 60;
const STRETCHES = 2;
const LEARNING_RATE = 3;
/** The share of stretches that e times as many positions is taken to be worth. */
const PRICE_OF_SEARCH = 0.08;
/** Each weight is varied by this much, on a log scale. */
const SPREADS = {
  disorderPower: 0.15,
  bulkPower: 0.15,
  innerBulk: 0.1,
  decay: 0.2,
  doubt: 0.9,
  hopeless: 0.9,
  loss: 0.8,
  roughness: 0.8,
};
const spreadOf = (name) => SPREADS[name] ?? 0.45;

const sumOf = (values) => values.reduce((total, value) => total + value, 0);

function playUntil(planner, game, tileSum) {
  let positions = 0;
  while (!game.over && sumOf(game.cells) < tileSum) {
    game = move(game, planner.bestMove(game, { budget: BUDGET }));
    positions += planner.positions;
  }
  return { game, positions };
}

/** Real boards on the way to 8192 and 16384, and the same with their largest tiles doubled. */
function findStarts({ tuning, seed }) {
  const planner = new Planner(tuning);
  let game = newGame({ seed });
  return [8192, 12288, 14336, 16384].flatMap((goal) => {
    ({ game } = playUntil(planner, game, goal - RUN_UP));
    if (game.over) return [];
    const doubledFrom = (least) => game.cells.map((value) => (value >= least ? 2 * value : value));
    return goal === 16384 ? [32768, 32768, 8192, 8192, 4096].map(doubledFrom) : [doubledFrom(4096)];
  });
}

function judge({ tuning, starts, seed }) {
  const planner = new Planner(tuning);
  const runs = starts.map((cells) => {
    const game = gameFromSave({ width: 4, height: 4, cells, score: seed, moves: 0, undo: [] });
    return playUntil(planner, game, sumOf(cells) + RUN_UP + 100);
  });
  const cost = sumOf(runs.map((run) => run.positions)) / sumOf(runs.map((run) => run.game.moves));
  return { through: runs.filter((run) => !run.game.over).length / runs.length, cost };
}

/** A power is varied about rank 8, so that it does not drag its weight along. */
function vary(tuning, steps) {
  const entries = Object.entries(tuning);
  const varied = Object.fromEntries(
    entries.map(([name, value], index) => [name, value * Math.exp(steps[index] * spreadOf(name))]),
  );
  for (const name of ['disorder', 'bulk']) {
    varied[name] *= 8 ** (tuning[`${name}Power`] - varied[`${name}Power`]);
  }
  return { ...varied, decay: Math.min(varied.decay, 0.7) };
}

const pool = await createPool(import.meta.url, (job) =>
  job.starts ? judge(job) : findStarts(job),
);
const deadline = Date.now() + Number(process.argv[2] ?? 10) * 60_000;
const pick = (items) => items[Math.floor(Math.random() * items.length)];
let tuning = TUNING;
let starts = [];

for (let round = 0; Date.now() < deadline; round++) {
  const seeds = Array.from({ length: round ? 2 : 30 }, (_, index) => `tune-${round}-${index}`);
  starts = [...(await pool.map(seeds.map((seed) => ({ tuning, seed })))).flat(), ...starts].slice(
    0,
    200,
  );

  const trials = Array.from({ length: PAIRS }, (_, index) => ({
    steps: Object.keys(tuning).map(() => pick([-1, 1])),
    starts: Array.from({ length: STRETCHES }, () => pick(starts)),
    seed: round * PAIRS + index,
  }));
  const results = await pool.map(
    trials.flatMap(({ steps, ...job }) =>
      [1, -1].map((sign) => ({
        ...job,
        tuning: vary(
          tuning,
          steps.map((step) => sign * step),
        ),
      })),
    ),
  );
  const fitness = results.map(({ through, cost }) => through - PRICE_OF_SEARCH * Math.log(cost));
  const slopes = Object.keys(tuning).map((_, at) =>
    sumOf(
      trials.map(
        ({ steps }, index) => (steps[at] * (fitness[2 * index] - fitness[2 * index + 1])) / 2,
      ),
    ),
  );
  tuning = vary(
    tuning,
    slopes.map((slope) => (LEARNING_RATE * slope) / PAIRS),
  );

  const mean = (key) => (sumOf(results.map((result) => result[key])) / results.length).toFixed(2);
  const rounded = JSON.stringify(tuning, (_, value) =>
    value.toPrecision ? Number(value.toPrecision(3)) : value,
  );
  console.log(`through ${mean('through')}, positions a move ${mean('cost')}: ${rounded}`);
}
await pool.close();
