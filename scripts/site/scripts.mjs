// The site's own scripts.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { build } from 'esbuild';
import { filesAt } from '../lib/files-at.mjs';
import { GAMES } from '../lib/games.mjs';

const OPTIONS = {
  bundle: true,
  minify: true,
  target: 'es2022',
  // Workbox leaves its logging out by this.
  define: { 'process.env.NODE_ENV': '"production"' },
};

export function writeScripts() {
  const names = ['home', 'playground', 'showcase', 'manual', 'editor', 'play'];
  const modules = {
    ...Object.fromEntries(names.map((name) => [name, `demo/${name}/index.ts`])),
    'app/app': 'demo/app/index.ts',
    'search-worker': 'demo/editor/search-worker.ts',
  };
  const options = { ...OPTIONS, sourcemap: true, outdir: 'site' };
  return Promise.all([
    build({ ...options, entryPoints: modules, format: 'esm' }),
    // The frame's script is classic, because a sandbox cannot load a module from a host without CORS.
    build({ ...options, entryPoints: { frame: 'demo/frame/index.ts' }, format: 'iife' }),
  ]);
}

/** Writes `app/sw.js` with a hash of each file that the app needs, so that any change is a new worker. */
export function writeServiceWorker(site) {
  const games = GAMES.flatMap(({ tag }) => [`cdn/${tag}.js`, `cdn/${tag}`]);
  const files = ['app', 'site.css', 'icon.svg', 'cdn/placeholder.css', ...games]
    .flatMap((path) => filesAt(`${site}/${path}`))
    .filter((file) => !/\.map$|\/sw\.js$/.test(file))
    .map((file) => ({
      url: posix.relative(`${site}/app`, file),
      revision: createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 16),
    }));
  return build({
    ...OPTIONS,
    define: { ...OPTIONS.define, APP_FILES: JSON.stringify(files) },
    entryPoints: ['demo/app/service-worker.ts'],
    outfile: `${site}/app/sw.js`,
  });
}
