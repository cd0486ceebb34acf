// The length of a replay, and how the time to verify one grows with it.
import { encodeReplay, move, newGame, verifyReplay } from '../dist/2048/engine/index.js';
import { machine, medianOf, verdict } from './lib/report.mjs';

const LENGTHS = [20_000, 200_000];
const ROUNDS = 7;

let game = newGame({ width: 8, height: 8, seed: 'long' });
let turn = 0;
const replays = LENGTHS.map((length) => {
  while (game.moves < length) {
    if (game.over) throw new Error('The game ended early.');
    game = move(game, ['left', 'up', 'right', 'down'][turn++ % 4]);
  }
  return encodeReplay(game);
});

const times = LENGTHS.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  replays.forEach((replay, index) => {
    const started = performance.now();
    verifyReplay(replay);
    times[index].push(performance.now() - started);
  });
}
const medians = times.map(medianOf);
console.log(machine());
console.table(
  LENGTHS.map((moves, index) => ({
    moves,
    characters: replays[index].length,
    ms: Math.round(medians[index]),
  })),
);
verdict('characters a move', replays[1].length / LENGTHS[1], { atMost: 0.5 });
verdict('time for ten times the moves', medians[1] / medians[0], { atMost: 12 });
