// Writes the site into site/, from demo/, the manual's Markdown and the bundles in dist/cdn.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { cdnZip } from './lib/cdn-zip.mjs';
import { writePages } from './site/pages.mjs';
import { writeScripts, writeServiceWorker } from './site/scripts.mjs';

rmSync('site', { recursive: true, force: true });
cpSync('demo/public', 'site', { recursive: true });
cpSync('docs/images', 'site/docs/images', { recursive: true });
cpSync('dist/cdn', 'site/cdn', { recursive: true });
writeFileSync('site/tile-arcade.zip', cdnZip());
await Promise.all([writePages(), writeScripts()]);
// The service worker comes last, because it lists what the others have written.
await writeServiceWorker('site');
