// Reads the files that an expected.json lists, from the `levels` folder beside it, and compares counts.
// Usage, after a build: node scripts/sokoban/check-collections.mjs FOLDER
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseLevels, play } from '../../dist/sokoban/engine/index.js';

const folder = process.argv[2];
const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
for (const [name, wanted] of Object.entries(expected)) {
  const { levels, problems } = parseLevels(readFileSync(join(folder, 'levels', name)));
  const boxes = levels.reduce((sum, level) => sum + level.boxes.length, 0);
  const lists = levels.flatMap((level) =>
    level.moveLists.map(({ lurd }) => play(level, lurd, { ignoreColors: true }).solved),
  );
  const right = levels.length === wanted.levels && boxes === wanted.boxes;
  if (!right) process.exitCode = 1;
  console.log(
    `${right ? 'ok' : 'WRONG'} ${name}: ${levels.length} levels, ${boxes} boxes,`,
    `${lists.filter(Boolean).length} of ${lists.length} move lists solve`,
    ...problems.map(({ message }) => message),
  );
}
