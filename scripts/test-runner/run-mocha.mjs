// Runs the Node tests that are named as arguments, and records their counts.
import Mocha from 'mocha';
import { register } from 'tsx/esm/api';
import { describeFailure, recordCounts } from './counts.mjs';

register();
process.setSourceMapsEnabled(true);

const mocha = new Mocha({ reporter: 'dot', timeout: 60_000 });
mocha.files = process.argv.slice(2);
await mocha.loadFilesAsync();

const failures = [];
const runner = mocha.run(() => {
  recordCounts('node', { passed: runner.stats.passes, failures });
  process.exitCode = failures.length ? 1 : 0;
});
runner.on('fail', ({ title }, error) => failures.push(describeFailure('node', title, error)));
