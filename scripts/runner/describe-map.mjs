// Prints a map's size, how it ends with no input, and a winning run if it has one.
// Usage: node scripts/runner/describe-map.mjs FILE
import { readFileSync } from 'node:fs';
import { ArcadeError, findRun, parseMap, simulate } from '../../dist/runner/engine/index.js';

try {
  const map = parseMap(readFileSync(process.argv[2]));
  const { rows, columns } = map;
  console.log(JSON.stringify({ rows, columns, noInput: simulate(map, []), jumps: findRun(map) }));
} catch (error) {
  if (!(error instanceof ArcadeError)) throw error;
  console.error(`${error.code}: ${error.message}`);
  process.exitCode = 1;
}
