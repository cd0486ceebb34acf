// Which test file runs where.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const isNodeTest = (file) => file.endsWith('.node.test.ts');

/** The test files among these files and folders. */
export function findTests(paths) {
  const filesAt = (path) =>
    statSync(path).isDirectory()
      ? readdirSync(path, { recursive: true }).map((file) => join(path, file))
      : [join(path)];
  return paths
    .flatMap(filesAt)
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.test\.(ts|mjs)$/.test(file))
    .sort();
}

/** Node stands for Chromium here. Pinned results, text decoding and stack limits may differ in other engines. */
const NODE_TESTS_FOR_OTHER_BROWSERS = [
  'test/2048/engine/replay.node.test.ts',
  'test/2048/hint/best-move.node.test.ts',
  'test/runner/engine/map.node.test.ts',
  'test/runner/engine/physics.node.test.ts',
  'test/sokoban/engine/reader.node.test.ts',
  'test/square/engine/levels.node.test.ts',
];

/** These need a page, but check only our own logic, which no browser changes. */
const CHROMIUM_ONLY = [
  'test/embedding/starting-point.test.ts',
  'test/keeping/room.test.ts',
  'test/keeping/model.test.ts',
  'test/keeping/versions.test.ts',
  'test/shared/search.test.ts',
  'test/shared/worker.test.ts',
  'test/sokoban/elements/misread.test.ts',
];

/** The files for Firefox and WebKit. */
export const testsForOtherBrowsers = () => [
  ...NODE_TESTS_FOR_OTHER_BROWSERS,
  ...findTests(['test']).filter(
    (file) => file.endsWith('.ts') && !isNodeTest(file) && !CHROMIUM_ONLY.includes(file),
  ),
];
