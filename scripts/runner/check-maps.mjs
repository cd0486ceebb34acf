// Compares the engine with recorded results, step for step.
// Usage: node scripts/runner/check-maps.mjs FOLDER, where FOLDER holds expected.json and maps/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { findRun, parseMap, simulate } from '../../dist/runner/engine/index.js';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give the folder that holds expected.json and maps/.');

const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
for (const [name, { rows, columns, noInput, win }] of Object.entries(expected)) {
  const map = parseMap(readFileSync(join(folder, 'maps', name)));
  const found = findRun(map);
  const checks = {
    size: map.rows === rows && map.columns === columns,
    noInput: isDeepStrictEqual(simulate(map, []), noInput),
    win: isDeepStrictEqual(simulate(map, win.jumps), { result: 'won', steps: win.steps }),
    findRun: !!found && simulate(map, found).result === 'won',
  };
  const failed = Object.keys(checks).filter((check) => !checks[check]);
  console.log(`${name}: ${failed.length ? `differs in ${failed.join(', ')}` : 'matches'}`);
  if (failed.length) process.exitCode = 1;
}
