// Builds, then runs the elements' tests and the whole-page tests in Chromium, side by side.
// With --coverage, it also holds the elements' tests to their share of the source's lines.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findChromium } from './lib/find-chromium.mjs';
import { run } from './lib/run.mjs';
import { clearCounts, totalCounts } from './test-runner/counts.mjs';
import { checkCoverage } from './test-runner/coverage.mjs';
import { nodeTestCommand } from './test-runner/node-tests.mjs';

const coverage = process.argv.includes('--coverage');

clearCounts();
process.env.CHROME_PATH = await findChromium();
run('npm', ['run', '--silent', 'build']);

const runner = ['node_modules/@web/test-runner/dist/bin.js', ...(coverage ? ['--coverage'] : [])];
const elements = spawn(process.execPath, runner, { stdio: 'inherit' });
// Held back, so that the two reports do not mix.
const pages = spawn(...nodeTestCommand('test/pages', { stdio: ['ignore', 'pipe', 'inherit'] }));
const [pagesReport, ...exits] = await Promise.all([
  pages.stdout.toArray(),
  once(elements, 'exit'),
  once(pages, 'exit'),
]);
process.stdout.write(Buffer.concat(pagesReport));

const covered = !coverage || checkCoverage();
console.log(totalCounts());
process.exitCode = covered && exits.every(([code]) => code === 0) ? 0 : 1;
