// Each test run leaves its counts in a file, so that several runs can be added up.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const FOLDER = '.cache/test-counts';

export function clearCounts() {
  rmSync(FOLDER, { recursive: true, force: true });
}

export function recordCounts(run, counts) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${run}.json`, JSON.stringify(counts));
}

/** A runner that dies before its report, as on a broken import, must not count as no failure. */
export const recordStart = (run) =>
  recordCounts(run, { passed: 0, failures: [`${run}: did not finish`] });

/** The names of the tests that failed, for whoever sees only the end of a log, and then the counts. */
export function totalCounts() {
  mkdirSync(FOLDER, { recursive: true });
  const runs = readdirSync(FOLDER).map((file) => JSON.parse(readFileSync(`${FOLDER}/${file}`)));
  const passed = runs.reduce((total, run) => total + run.passed, 0);
  const failures = runs.flatMap((run) => run.failures);
  return [...failures, `${passed} passed, ${failures.length} failed`].join('\n');
}

export const describeFailure = (run, name, error) =>
  `${run}: ${name}: ${String(error?.message).split('\n')[0].slice(0, 160)}`;

/** For @web/test-runner. A file that fails to load counts as one failure. */
export function countReporter(run) {
  recordStart(run);
  const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);
  return {
    stop({ sessions }) {
      const tests = sessions.flatMap((session) => testsIn(session.testResults));
      const passed = tests.filter((test) => test.passed).length;
      const failed = tests.filter((test) => !test.passed && !test.skipped);
      const broken = sessions.filter((session) => session.errors.length);
      const failures = [
        ...failed.map(({ name, error }) => describeFailure(run, name, error)),
        ...broken.map(({ testFile, errors }) => describeFailure(run, testFile, errors[0])),
      ];
      recordCounts(run, { passed, failures });
    },
  };
}

/** For `node --test`. */
export default async function* nodeCountReporter(events) {
  const counts = { passed: 0, failures: [] };
  for await (const { type, data } of events) {
    if (data?.details?.type === 'suite' || data?.skip) continue;
    if (type === 'test:pass') counts.passed++;
    if (type === 'test:fail')
      counts.failures.push(describeFailure(process.env.TEST_RUN, data.name, data.details.error));
  }
  recordCounts(process.env.TEST_RUN, counts);
  yield '';
}
