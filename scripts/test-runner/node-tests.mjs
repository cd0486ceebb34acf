import { readdirSync } from 'node:fs';
import { attempt } from '../lib/run.mjs';

/** Runs a folder's `*.test.mjs` files with Node's own runner. Returns whether all passed. */
export function runNodeTests(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith('.test.mjs'));
  const reporters = ['spec', './scripts/test-runner/counts.mjs'].flatMap((reporter) => [
    `--test-reporter=${reporter}`,
    '--test-reporter-destination=stdout',
  ]);
  return attempt(
    process.execPath,
    ['--test', '--test-concurrency=1', ...reporters, ...files.map((file) => `${folder}/${file}`)],
    { env: { ...process.env, TEST_RUN: folder.replaceAll('/', '-') } },
  );
}
