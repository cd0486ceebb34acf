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

export function totalCounts() {
  mkdirSync(FOLDER, { recursive: true });
  const runs = readdirSync(FOLDER).map((file) => JSON.parse(readFileSync(`${FOLDER}/${file}`)));
  const sum = (key) => runs.reduce((total, run) => total + run[key], 0);
  return `${sum('passed')} passed, ${sum('failed')} failed`;
}

/** For @web/test-runner. A file that fails to load counts as one failure. */
export function countReporter(run) {
  const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);
  return {
    stop({ sessions }) {
      const tests = sessions.flatMap((session) => testsIn(session.testResults));
      const passed = tests.filter((test) => test.passed).length;
      const failed = tests.filter((test) => !test.passed && !test.skipped).length;
      const broken = sessions.filter((session) => session.errors.length).length;
      recordCounts(run, { passed, failed: failed + broken });
    },
  };
}

/** For `node --test`. */
export default async function* nodeCountReporter(events) {
  const counts = { passed: 0, failed: 0 };
  for await (const { type, data } of events) {
    if (data?.details?.type === 'suite' || data?.skip) continue;
    if (type === 'test:pass') counts.passed++;
    if (type === 'test:fail') counts.failed++;
  }
  recordCounts(process.env.TEST_RUN, counts);
  yield '';
}
