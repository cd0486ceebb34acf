import { existsSync, rmSync } from 'node:fs';
import typescript from '@rollup/plugin-typescript';
import { boardScript, classicScript, loaderScript, moduleScript } from './scripts/lib/bundles.mjs';
import { BOARD, GAMES, LOADER } from './scripts/lib/games.mjs';
import { workerSource } from './scripts/lib/worker-source.mjs';

rmSync('dist', { recursive: true, force: true });

function entryPoints({ name, entry }) {
  const parts = ['element', 'engine/index', 'hint/index', 'solver/index'];
  return [entry, ...parts.map((part) => `${name}/${part}`)]
    .map((path) => `src/${path}.ts`)
    .filter(existsSync);
}

/** What `exports` points at: one module for each source file, with libraries left to the page's bundler. */
const modules = {
  input: [
    ...GAMES.flatMap(entryPoints),
    ...[BOARD, LOADER].map(({ entry }) => `src/${entry}.ts`),
    'src/no-dom.ts',
    'src/2048/board/no-dom.ts',
    'src/react.ts',
  ],
  // The React entry holds only types.
  onwarn: (warning, warn) =>
    (warning.code === 'EMPTY_BUNDLE' && String(warning.names) === 'react') || warn(warning),
  external: [/^lit($|\/)/, 'fflate', 'tslib', 'valibot'],
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src', sourcemap: 'hidden' },
  plugins: [
    workerSource(),
    // The build's `types` step checks the types, and writes the declarations.
    typescript({ outDir: 'dist', noCheck: true, inlineSources: true }),
  ],
};

export default [
  modules,
  ...GAMES.flatMap((game) => [moduleScript(game), classicScript(game)]),
  boardScript(BOARD),
  loaderScript(LOADER),
];
