// The Rollup options for dist/cdn, which is built from the modules in dist.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import license from 'rollup-plugin-license';
import { minify } from 'terser';

const { name, version, license: licence } = JSON.parse(readFileSync('package.json', 'utf8'));
const BANNER = `/*! ${name} ${version} | ${licence} licence: see LICENSE.txt */`;

/** Maps are not shipped, so no bundle points at one: a host's tools would warn that it is missing. */
const SOURCE_MAPS = process.env.SOURCE_MAPS !== 'false' && 'hidden';

/** Lit writes to `globalThis` and `Symbol`. A bundle gives it stand-ins, and so adds no global. */
const PRIVATE_GLOBALS = `
  const Symbol = Object.setPrototypeOf((name) => self.Symbol(name), self.Symbol);
  const litPropertyMetadata = new WeakMap();
  const globalThis = { litPropertyMetadata, ShadowRoot, trustedTypes: self.trustedTypes };`;

/** A browser may remember a failed import for good, and `loadChunk` imports again only after one. */
const URL_FOR_EACH_TRY = `
  const triesByChunk = {};
  function retryOf(chunk) {
    const tries = (triesByChunk[chunk] = (triesByChunk[chunk] ?? 0) + 1);
    return tries > 1 ? import(/* @vite-ignore */ /* webpackIgnore: true */ \`\${chunk}?try=\${tries}\`) : undefined;
  }`;

const COPY_MARK = '?in-chunk=';

/**
 * Gives each chunk its own copy of what it imports. One that imported the first file would run it a
 * second time wherever the page's URL for it has a query.
 */
const selfContainedChunks = {
  name: 'self-contained-chunks',
  async resolveDynamicImport(source, importer) {
    const { id } = await this.resolve(source, importer);
    return id + COPY_MARK + encodeURIComponent(source).replaceAll('.', '');
  },
  async resolveId(source, importer = '') {
    const [path, chunk] = importer.split(COPY_MARK);
    return chunk ? (await this.resolve(source, path)).id + COPY_MARK + chunk : null;
  },
  // The first try stays a plain import, which a site's own bundler can follow.
  renderDynamicImport: ({ targetChunk }) => ({
    left: `(retryOf('./${targetChunk.fileName}') ?? import(`,
    right: '))',
  }),
};

/** So that a bundle's source map leads all the way to the TypeScript. */
const withSourceMaps = {
  name: 'with-source-maps',
  load(id) {
    const [path] = id.split(COPY_MARK);
    if (!path.startsWith(resolve('dist')) || !existsSync(`${path}.map`)) return null;
    return { code: readFileSync(path, 'utf8'), map: readFileSync(`${path}.map`, 'utf8') };
  },
};

/** Minifying drops the libraries' notices, so their licences go beside the bundles. */
const licences = (tag) =>
  license({ thirdParty: { output: resolve(`dist/cdn/${tag}.LICENSES.txt`) } });

/** On this thread, because the stock plugin starts cold workers for each of the eight bundles. */
const terser = (format) => ({
  name: 'terser',
  renderChunk: (code, _chunk, output) =>
    minify(code, {
      ecma: 2022,
      module: output.format === 'es',
      sourceMap: !!SOURCE_MAPS && { asObject: true },
      format: { comments: /ignore/i, preamble: BANNER, ...format },
    }),
});

/** What the folder needs besides scripts, since owners copy it on its own. */
const companions = {
  name: 'companions',
  generateBundle() {
    const source = `${BANNER}\n${readFileSync('src/placeholder.css', 'utf8')}`;
    this.emitFile({ type: 'asset', fileName: 'placeholder.css', source });
    this.emitFile({ type: 'asset', fileName: 'LICENSE.txt', source: readFileSync('LICENSE') });
  },
};

const plugins = (format) => [withSourceMaps, nodeResolve(), minifyTemplates(), terser(format)];

/** The first file, with a folder of chunks beside it. */
export function moduleScript({ tag, entry }) {
  return {
    input: { [tag]: `dist/${entry}.js` },
    output: {
      dir: 'dist/cdn',
      chunkFileNames: `${tag}/[name]-[hash:6].js`,
      generatedCode: 'es2015',
      sourcemap: SOURCE_MAPS,
      intro: ({ isEntry }) => (isEntry ? PRIVATE_GLOBALS + URL_FOR_EACH_TRY : ''),
    },
    plugins: [selfContainedChunks, companions, ...plugins()],
  };
}

/** One file with everything inside. */
export function classicScript({ tag, entry }) {
  // Importing the entry for its effect alone leaves no exports, and so no global.
  const withoutExports = {
    name: 'without-exports',
    resolveId: (id) => (id === tag ? id : null),
    load: (id) => (id === tag ? `import ${JSON.stringify(resolve(`dist/${entry}.js`))};` : null),
  };
  return {
    input: tag,
    output: {
      file: `dist/cdn/${tag}.iife.js`,
      format: 'iife',
      inlineDynamicImports: true,
      sourcemap: SOURCE_MAPS,
      intro: PRIVATE_GLOBALS,
    },
    // A classic script is read in the page's encoding, whatever that is.
    plugins: [withoutExports, ...plugins({ ascii_only: true }), licences(tag)],
  };
}

/** The board has no classic script, so its licences come with its module. */
export function boardScript(board) {
  const options = moduleScript(board);
  return { ...options, plugins: [...options.plugins, licences(board.tag)] };
}

/** The loader has no libraries, and works out what to import as it runs. */
export function loaderScript({ tag, entry }) {
  return {
    input: `dist/${entry}.js`,
    output: { file: `dist/cdn/${tag}.js`, sourcemap: SOURCE_MAPS },
    plugins: [withSourceMaps, terser()],
  };
}
