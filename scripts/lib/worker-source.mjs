// Turns `import source from './worker.js?worker-source'` into that module's bundled text.
import { dirname, join } from 'node:path';
import { build } from 'esbuild';

const QUERY = '.js?worker-source';
const SUFFIX = '-source.js';

async function moduleHolding(entry) {
  const options = { bundle: true, minify: true, write: false, format: 'iife', target: 'es2022' };
  const { outputFiles } = await build({ entryPoints: [entry], ...options });
  return `export default ${JSON.stringify(outputFiles[0].text)};`;
}

const entryFor = (path) => path.replace(SUFFIX, '.ts');

/** For Rollup. */
export function workerSource() {
  return {
    name: 'worker-source',
    resolveId: (id, importer) =>
      id.endsWith(QUERY) ? join(dirname(importer), id.replace(QUERY, SUFFIX)) : null,
    load: (id) => (id.endsWith(`worker${SUFFIX}`) ? moduleHolding(entryFor(id)) : null),
  };
}

/** For the test runner's server. */
export function serveWorkerSource() {
  return {
    name: 'worker-source',
    resolveImport: ({ source }) =>
      source.endsWith(QUERY) ? source.replace(QUERY, SUFFIX) : undefined,
    serve: ({ path }) =>
      path.endsWith(`worker${SUFFIX}`) ? moduleHolding(entryFor(`.${path}`)) : undefined,
  };
}
