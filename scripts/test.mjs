// Builds, then runs the element's tests and the whole-page tests in Chromium.
import { findChromium } from './lib/find-chromium.mjs';
import { attempt, run } from './lib/run.mjs';
import { clearCounts, totalCounts } from './test-runner/counts.mjs';
import { runNodeTests } from './test-runner/node-tests.mjs';

clearCounts();
process.env.CHROME_PATH = await findChromium();
run('npm', ['run', '--silent', 'build']);

const results = [attempt('npx', ['web-test-runner']), runNodeTests('test/pages')];
console.log(totalCounts());
process.exitCode = results.every(Boolean) ? 0 : 1;
