// Holds each script's first load to its budget. A page test shows that this one file is all of it.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BOARD, GAMES, LOADER } from './lib/games.mjs';

for (const { tag, budget } of [...GAMES, BOARD, LOADER]) {
  const bytes = gzipSync(readFileSync(`dist/cdn/${tag}.js`), { level: 9 }).length;
  console.log(`${tag}: ${bytes} of ${budget} bytes gzipped`);
  if (bytes > budget) process.exitCode = 1;
}
