// Builds, then runs the Node tests beside the browser tests in two Chromiums, and plays each built game.
// Usage: npm test -- [--full] [--coverage] [--no-build] [FILE or FOLDER…]
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { findChromium } from './lib/find-chromium.mjs';
import { run } from './lib/run.mjs';
import { clearCounts, recordStart, totalCounts } from './test-runner/counts.mjs';
import { checkCoverage } from './test-runner/coverage.mjs';
import { GAME_PAGE_TESTS, runNodeTests } from './test-runner/node-tests.mjs';
import { runSideBySide } from './test-runner/side-by-side.mjs';
import { findTests, isNodeTest } from './test-runner/test-files.mjs';

const SHARDS = [0, 1];
const FLAG = { type: 'boolean' };
const { values: flags, positionals: paths } = parseArgs({
  options: { full: FLAG, coverage: FLAG, 'no-build': FLAG },
  allowPositionals: true,
});

const files = findTests(paths.length ? paths : ['test']);
if (!files.length) throw new Error(`There is no test in ${paths.join(', ')}.`);
const nodeFiles = files.filter(isNodeTest);
const browserFiles = files.filter((file) => file.endsWith('.ts') && !isNodeTest(file));
const pageFiles = paths.length ? files.filter((file) => file.endsWith('.mjs')) : GAME_PAGE_TESTS;

function browserJob(shard) {
  const own = browserFiles.filter((_, at) => at % SHARDS.length === shard);
  const runner = ['node_modules/@web/test-runner/dist/bin.js', ...own];
  return {
    name: `chromium${shard}`,
    files: own,
    args: flags.coverage ? [...runner, '--coverage'] : runner,
    env: { TEST_BROWSER: 'chromium', TEST_SHARD: shard, TEST_FULL: flags.full ? '1' : '' },
  };
}

function nodeJob() {
  // Mocha would try require() first, which hides the real error of a file that fails to load.
  const mocha = [
    '--no-experimental-require-module',
    'scripts/test-runner/run-mocha.mjs',
    ...nodeFiles,
  ];
  const c8 = ['node_modules/c8/bin/c8.js', '--include=src', '-r', 'json', '-o', 'coverage/node'];
  return {
    name: 'node',
    files: nodeFiles,
    args: flags.coverage ? [...c8, process.execPath, ...mocha] : mocha,
  };
}

clearCounts();
if (flags.coverage) rmSync('coverage', { recursive: true, force: true });
// The Node tests read the source, and need neither a browser nor a build.
if (browserFiles.length || pageFiles.length) {
  process.env.CHROME_PATH = await findChromium();
  if (!flags['no-build']) run(process.execPath, ['scripts/build.mjs']);
}

const jobs = [...SHARDS.map(browserJob), nodeJob()].filter((job) => job.files.length);
for (const { name } of jobs) recordStart(name);
const passed = await runSideBySide(jobs);
const played = !pageFiles.length || runNodeTests('game-pages', pageFiles, { atOnce: 2 });
const covered = !flags.coverage || checkCoverage(jobs.map(({ name }) => `coverage/${name}`));
console.log(totalCounts());
process.exitCode = passed && played && covered ? 0 : 1;
