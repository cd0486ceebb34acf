import { readdirSync, readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

const [ENGINE_TARGET, OTHER_TARGET] = [95, 90];
/** Styles, translations and levels are covered by being loaded, and would only flatter the figure. */
const DATA = /\.styles\.ts$|text\/(\w\w|en-later)\.ts$|built-in-levels|engine\/levels\.ts$|maps\//;
const NOT_CODE = /^\s*(\/[/*].*|\*.*|import .*|[\s()[\]{};,]*)$/;

/** By file, the numbers of the lines that ran. */
function linesRun() {
  const records = readFileSync('coverage/lcov.info', 'utf8').split('end_of_record');
  const numbersIn = (record) => new Set(record.match(/(?<=^DA:)\d+(?=,[1-9])/gm)?.map(Number));
  return new Map(
    records.map((record) => [
      /^SF:(.*)/m.exec(record)?.[1].replaceAll('\\', '/'),
      numbersIn(record),
    ]),
  );
}

function groupOf(path) {
  const [, game, folder] = path.split('/');
  if (!folder) return 'shared';
  return /^(engine|hint|solver|core)$/.test(folder) ? `${game} engine` : game;
}

/** Prints the share of each part's lines that the last run covered, and returns whether all are enough. */
export function checkCoverage() {
  const [run, groups] = [linesRun(), {}];
  for (const file of readdirSync('src', { recursive: true })) {
    const path = `src/${file.replaceAll('\\', '/')}`;
    if (!path.endsWith('.ts') || DATA.test(path)) continue;
    const source = readFileSync(path, 'utf8');
    // A file of types has nothing to run. Any other that no test loaded counts as missed.
    if (!transformSync(source, { loader: 'ts', minify: true }).code) continue;
    const group = (groups[groupOf(path)] ??= { covered: 0, all: 0 });
    for (const [index, line] of source.split('\n').entries()) {
      if (NOT_CODE.test(line)) continue;
      group.all++;
      if (run.get(path)?.has(index + 1)) group.covered++;
    }
  }
  const results = Object.entries(groups)
    .sort()
    .map(([name, { covered, all }]) => {
      const [share, target] = [
        (100 * covered) / all,
        name.endsWith('engine') ? ENGINE_TARGET : OTHER_TARGET,
      ];
      console.log(
        `Coverage of ${name}: ${share.toFixed(1)}% of ${all} lines, of at least ${target}%`,
      );
      return share >= target;
    });
  return results.every(Boolean);
}
