// Writes dist/ and site/, unless they are still what the last build made of the same inputs.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { run } from './lib/run.mjs';

const INPUTS = [
  'src',
  'demo',
  'scripts/build.mjs',
  'scripts/build-site.mjs',
  'scripts/lib',
  'scripts/site',
  'rollup.config.mjs',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
];
const OUTPUTS = ['dist', 'site'];
const STAMP = '.cache/build-hash';

function filesAt(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(`${path}/${name}`));
}

function hashOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesAt)) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

// The inputs are hashed first, so that an edit during the build counts as a change.
const inputs = hashOf(INPUTS);
const stamp = () => `${inputs} ${hashOf(OUTPUTS)}`;

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== stamp()) {
  run('npx', ['rollup', '--config', '--failAfterWarnings']);
  run(process.execPath, ['scripts/build-site.mjs']);
  mkdirSync('.cache', { recursive: true });
  writeFileSync(STAMP, stamp());
}
