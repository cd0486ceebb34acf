// Eleventy writes the pages, from the templates in demo/pages.
import { readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import Eleventy from '@11ty/eleventy';
import { controlsOf } from '../lib/controls.mjs';
import { BOARD, GAMES } from '../lib/games.mjs';
import { CATALOGUE, DIAGRAM, fieldsOf, frameOptionsOf } from './catalogue.mjs';
import { readManual } from './manual.mjs';
import { highlight, rootFrom } from './markdown.mjs';

const gzippedKb = (file) => Math.round(gzipSync(readFileSync(file), { level: 9 }).length / 1000);

function siteData() {
  const described = (entry) => ({
    ...entry,
    fields: fieldsOf(entry),
    kb: gzippedKb(`dist/cdn/${entry.tag}.js`),
  });
  const games = GAMES.map((game) =>
    described({
      ...game,
      ...CATALOGUE[game.name],
      controls: controlsOf(game),
      frameOptions: frameOptionsOf(game.name),
    }),
  );
  const sizes = games.map(({ kb }) => kb);
  return {
    games,
    playgrounds: [...games, described({ ...BOARD, ...DIAGRAM })],
    manual: readManual(),
    sizes: {
      least: Math.min(...sizes),
      most: Math.max(...sizes),
      zipMb: (statSync('site/tile-arcade.zip').size / 1e6).toFixed(1),
    },
    // Link previews want their picture's whole address, which only the site's owner knows.
    siteUrl: process.env.SITE_URL?.replace(/\/?$/, '/'),
  };
}

export function writePages() {
  const config = (eleventy) => {
    for (const [name, value] of Object.entries(siteData())) eleventy.addGlobalData(name, value);
    eleventy.addFilter('root', rootFrom);
    eleventy.addPairedShortcode('highlight', (code, language) => highlight(code.trim(), language));
    eleventy.setTemplateFormats(['njk']);
    eleventy.setNunjucksEnvironmentOptions({ throwOnUndefined: true, trimBlocks: true });
  };
  return new Eleventy('demo/pages', 'site', { config, quietMode: true }).write();
}
