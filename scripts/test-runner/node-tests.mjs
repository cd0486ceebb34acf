import { readdirSync } from 'node:fs';
import { attempt } from '../lib/run.mjs';

/** The arguments of `spawn` that run a folder's `*.test.mjs` files with Node's own runner. */
export function nodeTestCommand(folder, options) {
  const files = readdirSync(folder).filter((file) => file.endsWith('.test.mjs'));
  const reporters = ['spec', './scripts/test-runner/counts.mjs'].flatMap((reporter) => [
    `--test-reporter=${reporter}`,
    '--test-reporter-destination=stdout',
  ]);
  return [
    process.execPath,
    ['--test', '--test-concurrency=1', ...reporters, ...files.map((file) => `${folder}/${file}`)],
    { ...options, env: { ...process.env, TEST_RUN: folder.replaceAll('/', '-') } },
  ];
}

/** Returns whether all passed. */
export const runNodeTests = (folder) => attempt(...nodeTestCommand(folder));
