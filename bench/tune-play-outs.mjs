// Fits the weights in src/2048/hint/steady-weights.ts, by an evolution strategy, so that the
// steady player gets out of as many tight spots as it can.
// Usage, after a build: node bench/tune-play-outs.mjs [size, such as 4x4] [generations] [play-outs]
import { rankOf, slide } from '../dist/2048/engine/board.js';
import { bestMove } from '../dist/2048/hint/index.js';
import { SteadyPlayer } from '../dist/2048/hint/steady-player.js';
import { weightsFor } from '../dist/2048/hint/steady-weights.js';
import { cornerPlayer, dice, masher, mixedPlayer, playOut } from './lib/players-2048.mjs';
import { meanOf } from './lib/report.mjs';

const [width, height] = (process.argv[2] ?? '4x4').split('x').map(Number);
const GENERATIONS = Number(process.argv[3] ?? 16);
const [CHILDREN, PARENTS] = [16, 4];
/** Longer than the review's horizon, so that the player does not merely put a loss off. */
const MOVES = 70;
const PLAY_OUTS = Number(process.argv[4] ?? 3);
const FOUR_CHANCE = 0.1;

const quickHint = (game) => bestMove(game, { budget: 2000 });
const roll = dice('tuning');

/** Boards after a slide, from the last hundred moves of games by four kinds of player. */
const starts = Array.from({ length: 20 }, (_, index) => `tuning-${index}`).flatMap((seed) =>
  [masher(), mixedPlayer(seed, 3, cornerPlayer()), mixedPlayer(seed, 4, quickHint), quickHint]
    .flatMap((player) => playOut(player, { seed, width, height }).slice(-100, -3))
    .filter((_, index) => index % 8 === 0)
    .map((game) => Uint8Array.from(slide(game, quickHint(game)).cells, rankOf)),
);

function survivalOf(weights, seeds) {
  const player = new SteadyPlayer({ width, height }, weights);
  const survives = (seed, index) =>
    +player.survives(starts[index % starts.length], MOVES, FOUR_CHANCE, seed);
  return meanOf(seeds.map(survives));
}

const mapWeights = (weights, change) =>
  Object.fromEntries(Object.entries(weights).map(([name, value]) => [name, change(value, name)]));

let weights = weightsFor({ width, height });
for (let generation = 0; generation < GENERATIONS; generation++) {
  const seeds = Array.from({ length: starts.length * PLAY_OUTS }, () => roll(2 ** 32));
  const spread = 0.9 - (0.6 * generation) / GENERATIONS;
  const mutate = (value, name) =>
    value * Math.exp((roll(2001) / 1000 - 1) * spread * (name.endsWith('Power') ? 0.2 : 1));
  const parents = Array.from({ length: CHILDREN }, () => mapWeights(weights, mutate))
    .map((child) => ({ child, survival: survivalOf(child, seeds) }))
    .sort((a, b) => b.survival - a.survival)
    .slice(0, PARENTS);
  weights = mapWeights(weights, (_, name) => {
    const mean = Math.exp(meanOf(parents.map(({ child }) => Math.log(child[name]))));
    return Number(mean.toPrecision(3));
  });
  console.log(generation, survivalOf(weights, seeds).toFixed(3));
}
console.log(weights);
