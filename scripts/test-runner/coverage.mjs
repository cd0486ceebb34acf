import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { transformSync } from 'esbuild';
import istanbul from 'istanbul-lib-coverage';

const [ENGINE_TARGET, OTHER_TARGET] = [95, 90];
/** Styles, translations and levels are covered by being loaded, and would only flatter the figure. */
const DATA = /\.styles\.ts$|text\/\w\w\.ts$|built-in-levels|engine\/levels\.ts$|maps\//;
const NOT_CODE = /^\s*(\/[/*].*|\*.*|import .*|[\s()[\]{};,]*)$/;

/** Each line that ran in any of the reports, as "path:line". Node and Chromium divide a file differently, so their reports are not merged whole. */
function linesRun(folders) {
  const lines = new Set();
  for (const folder of folders) {
    const report = JSON.parse(readFileSync(`${folder}/coverage-final.json`, 'utf8'));
    const coverage = istanbul.createCoverageMap(report);
    for (const file of coverage.files()) {
      for (const [line, count] of Object.entries(coverage.fileCoverageFor(file).getLineCoverage()))
        if (count) lines.add(`${resolve(file)}:${line}`);
    }
  }
  return lines;
}

function groupOf(path) {
  const [, game, folder] = path.split('/');
  if (!folder) return 'shared';
  return /^(engine|hint|solver|core)$/.test(folder) ? `${game} engine` : game;
}

/** Prints the share of each part's lines that the reports in these folders cover, and returns whether all are enough. */
export function checkCoverage(folders) {
  const [run, groups] = [linesRun(folders), {}];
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
      if (run.has(`${resolve(path)}:${index + 1}`)) group.covered++;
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
