// Solves every level of each file on one core, and checks each solution by playing it.
// Usage: npm run bench:sokoban -- FILE... [--seconds 10] [--plain] [--ignore-colors] [--verbose]
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { startGame } from '../dist/sokoban/engine/game.js';
import { parseLevels, play } from '../dist/sokoban/engine/index.js';
import { withoutColors } from '../dist/sokoban/engine/level.js';
import { breadthFirst } from '../dist/sokoban/solver/breadth-first.js';
import { solve } from '../dist/sokoban/solver/index.js';
import { runFor, searchSteps } from '../dist/sokoban/solver/search.js';

const PLAIN_POSITIONS = 4_000_000;
const flag = { type: 'boolean' };
const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '10' },
    plain: flag,
    'ignore-colors': flag,
    verbose: flag,
  },
});
const timeLimitMs = values.seconds * 1000;
if (!files.length || !(timeLimitMs > 0)) {
  console.error('Give at least one level file, and a positive number for --seconds.');
  process.exit(2);
}

function solvePlainly(level) {
  const steps = searchSteps(startGame(level), (puzzle) => breadthFirst(puzzle, PLAIN_POSITIONS));
  return runFor(steps, timeLimitMs) ?? { status: 'gave-up' };
}

for (const file of files) {
  const { levels } = parseLevels(readFileSync(file));
  const [times, missed] = [[], []];
  for (const [index, given] of levels.entries()) {
    const level = values['ignore-colors'] ? withoutColors(given) : given;
    const began = performance.now();
    const { status, lurd } = values.plain ? solvePlainly(level) : solve(level, { timeLimitMs });
    const ms = performance.now() - began;
    if (values.verbose) console.log(`${index + 1}: ${status} in ${ms.toFixed(0)} ms`);
    if (status !== 'solved')
      missed.push(`${index + 1}${status === 'unsolvable' ? ' (unsolvable)' : ''}`);
    else if (play(level, lurd).solved) times.push(ms);
    else throw new Error(`The solution of level ${index + 1} is wrong.`);
  }
  times.sort((a, b) => a - b);
  const total = times.reduce((sum, ms) => sum + ms, 0) / 1000;
  console.log(
    `${basename(file)}: ${times.length} of ${levels.length} solved at ${values.seconds} s a level,`,
    `in ${total.toFixed(1)} s, median ${(times[times.length >> 1] ?? 0).toFixed(0)} ms.`,
    `Not solved: ${missed.join(', ') || 'none'}`,
  );
}
