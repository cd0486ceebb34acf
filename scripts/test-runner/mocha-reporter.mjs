import Mocha from 'mocha';
import { describeFailure, recordCounts } from './counts.mjs';

/** Mocha's dots, and the counts of the Node tests. */
export default class extends Mocha.reporters.Dot {
  constructor(runner, options) {
    super(runner, options);
    runner.once('end', () => {
      const failures = this.failures.map(({ title, err }) => describeFailure('node', title, err));
      recordCounts('node', { passed: this.stats.passes, failures });
    });
  }
}
