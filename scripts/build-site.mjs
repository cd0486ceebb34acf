// Writes the site into site/, from demo/ and the bundles in dist/cdn.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { GAMES } from './lib/games.mjs';
import { pageOf } from './site/catalogue.mjs';
import { framePage, gamePage } from './site/pages.mjs';

rmSync('site', { recursive: true, force: true });
cpSync('demo/public', 'site', { recursive: true });
cpSync('dist/cdn', 'site/cdn', { recursive: true });
mkdirSync('site/frame');
for (const game of GAMES) {
  writeFileSync(`site/${pageOf(game.name)}`, gamePage(game));
  writeFileSync(`site/frame/${game.name}.html`, framePage(game));
}

const options = { bundle: true, outdir: 'site', target: 'es2022' };
const modules = { playground: 'demo/playground/index.ts', showcase: 'demo/showcase/index.ts' };
await build({ ...options, entryPoints: modules, format: 'esm' });
// A classic script, because a sandboxed frame cannot load a module from a host without CORS.
await build({ ...options, entryPoints: { frame: 'demo/frame/index.ts' }, format: 'iife' });
