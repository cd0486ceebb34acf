import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { GAMES } from './scripts/lib/games.mjs';
import { minify } from './scripts/lib/minify.mjs';
import { workerSource } from './scripts/lib/worker-source.mjs';

rmSync('dist', { recursive: true, force: true });

function entryPoints({ name, entry }) {
  const parts = ['element', 'engine/index', 'hint/index', 'solver/index'];
  return [entry, ...parts.map((part) => `${name}/${part}`)]
    .map((path) => `src/${path}.ts`)
    .filter(existsSync);
}

/** What `exports` points at: one module for each source file, with Lit left to the page's bundler. */
const modules = {
  input: [...GAMES.flatMap(entryPoints), 'src/react.ts'],
  // The React entry holds only types.
  onwarn: (warning, warn) =>
    (warning.code === 'EMPTY_BUNDLE' && String(warning.names) === 'react') || warn(warning),
  external: [/^lit($|\/)/, /^@lit\//],
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src' },
  plugins: [workerSource(), typescript({ outDir: 'dist', declaration: true, stripInternal: true })],
};

function moduleScript(tag, entry) {
  return {
    input: { [tag]: entry },
    // Lazy chunks import what they share from the entry, so that the first load is one file.
    preserveEntrySignatures: 'allow-extension',
    output: {
      dir: 'dist/cdn',
      chunkFileNames: `${tag}/[name]-[hash:6].js`,
      generatedCode: 'es2015',
    },
    plugins: [nodeResolve(), ...minify()],
  };
}

function classicScript(tag, entry) {
  // Importing the entry for its effect alone leaves no exports, and so no global.
  const withoutExports = {
    name: 'without-exports',
    resolveId: (id) => (id === tag ? id : null),
    load: (id) => (id === tag ? `import ${JSON.stringify(resolve(entry))};` : null),
  };
  return {
    input: tag,
    output: { file: `dist/cdn/${tag}.iife.js`, format: 'iife', inlineDynamicImports: true },
    plugins: [withoutExports, nodeResolve(), ...minify()],
  };
}

export default [
  modules,
  ...GAMES.flatMap(({ tag, entry }) =>
    [moduleScript, classicScript].map((script) => script(tag, `dist/${entry}.js`)),
  ),
];
