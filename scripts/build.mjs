// Usage: node scripts/build.mjs [bundles] [maps] [types] [site]. With no name it builds them all.
// A step is skipped if its outputs are still what it last made of the same inputs.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { filesAt } from './lib/files-at.mjs';
import { run } from './lib/run.mjs';

const TOOLS = ['scripts/build.mjs', 'scripts/lib', 'package.json', 'package-lock.json'];
const SOURCE = [...TOOLS, 'src', 'tsconfig.json'];

const MANUAL = ['docs', 'README.md', 'CHANGELOG.md'];

const named = process.argv.slice(2);
const isWanted = (name) => !named.length || named.includes(name);
const inDist = (pattern) => () => filesAt('dist').filter((file) => pattern.test(file));

const rollup = {
  inputs: [...SOURCE, 'rollup.config.mjs', 'LICENSE'],
  build() {
    const env = { ...process.env, SOURCE_MAPS: String(isWanted('maps')) };
    run('npx', ['rollup', '--config', '--failAfterWarnings'], { env });
  },
};

/** In order: Rollup empties `dist`. Its run for `maps` also writes the bundles, which are the same with or without. */
const STEPS = {
  maps: { ...rollup, outputs: inDist(/\.map$/), alsoMakes: 'bundles' },
  bundles: { ...rollup, outputs: inDist(/(?<!types-only)\.(js|css|txt)$/) },
  types: {
    inputs: [...SOURCE, 'custom-elements.json', 'scripts/build-integrations.mjs'],
    outputs: inDist(/\.(d\.ts|json)$|types-only/),
    build() {
      run('npx', [
        'tsc',
        '--declaration',
        '--emitDeclarationOnly',
        '--stripInternal',
        '--outDir',
        'dist',
      ]);
      run(process.execPath, ['scripts/build-integrations.mjs']);
    },
  },
  site: {
    inputs: [...SOURCE, 'dist/cdn', 'demo', 'scripts/build-site.mjs', 'scripts/site', ...MANUAL],
    outputs: () => filesAt('site'),
    build: () => run(process.execPath, ['scripts/build-site.mjs']),
  },
};

function hashOf(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

const unknown = named.find((name) => !(name in STEPS));
if (unknown)
  throw new Error(`There is no step "${unknown}" among ${Object.keys(STEPS).join(', ')}.`);

mkdirSync('.cache', { recursive: true });
for (const name of Object.keys(STEPS).filter(isWanted)) {
  const { inputs, build, alsoMakes = [] } = STEPS[name];
  // The inputs are hashed first, so that an edit during the build counts as a change.
  const inputHash = hashOf(inputs.flatMap(filesAt));
  const stampOf = (step) => `${inputHash} ${hashOf(STEPS[step].outputs())}`;
  const fileOf = (step) => `.cache/built-${step}`;
  if (existsSync(fileOf(name)) && readFileSync(fileOf(name), 'utf8') === stampOf(name)) continue;
  build();
  for (const step of [name].concat(alsoMakes)) writeFileSync(fileOf(step), stampOf(step));
}
