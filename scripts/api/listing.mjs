import { readFileSync } from 'node:fs';
import { MAX_TILE } from '../../dist/2048/engine/board.js';
import { controlsOf } from '../lib/controls.mjs';
import { BOARD, GAMES, LOADER } from '../lib/games.mjs';
import { frameOptionsOf } from '../site/catalogue.mjs';
import { typeListing } from './type-listing.mjs';

const HEADER = `# The public API, one fact to a line. \`npm run api\` writes it, and CI compares it.
# A release may add lines. Removing or narrowing one breaks a promise to somebody's page.`;

const KINDS = {
  attributes: 'attribute',
  events: 'event',
  slots: 'slot',
  cssParts: 'part',
  cssProperties: 'property',
};

/** The manifest describes these in one line, under `tile`. */
const TILE_PARTS = Array.from(
  { length: Math.log2(MAX_TILE) },
  (_, rank) => `tile-${2 ** (rank + 1)}`,
);

function nameLines(element) {
  const names = (items) => items.map(({ name }) => name).sort();
  const tileParts = element.tagName.endsWith('-2048') ? TILE_PARTS : [];
  return [
    ...Object.entries(KINDS).flatMap(([list, kind]) =>
      names(element[list]).map((name) => `${kind} ${name}`),
    ),
    ...tileParts.map((name) => `part ${name}`),
  ];
}

function tagLines(game, element) {
  return [
    '',
    `# <${game.tag}>`,
    `script dist/cdn/${game.tag}.js`,
    `script dist/cdn/${game.tag}.iife.js`,
    ...nameLines(element),
    ...controlsOf(game).map((name) => `control ${name}`),
    ...frameOptionsOf(game.name).map((name) => `frame/${game.name}.html?${name}`),
  ];
}

/** It reads the declarations in dist, which are what a program compiles against. */
export function apiListing(elements) {
  const { name, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.entries(exports)
    .filter(([path]) => !/\.(json|css)$|\*/.test(path))
    // Vue's and Svelte's types only repeat the manifest.
    .filter(([, file]) => !file.default?.endsWith('types-only.js'))
    .map(([path, file]) => [name + path.slice(1), file.types ?? file.replace(/\.js$/, '.d.ts')]);
  const elementOf = ({ tag }) => elements.find(({ tagName }) => tagName === tag);
  const tags = [
    ...GAMES.flatMap((game) => tagLines(game, elementOf(game))),
    ...['', `# <${BOARD.tag}>`, `script dist/cdn/${BOARD.tag}.js`, ...nameLines(elementOf(BOARD))],
    ...['', '# The loader', `script dist/cdn/${LOADER.tag}.js`],
  ];
  return `${[HEADER, ...tags, ...typeListing(Object.fromEntries(entries))].join('\n')}\n`;
}
