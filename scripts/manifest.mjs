// Writes custom-elements.json, and the API tables that come from it. --check only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { apiTables } from './lib/api-tables.mjs';
import { buildManifest } from './lib/build-manifest.mjs';
import { GAMES } from './lib/games.mjs';

async function withTables(path, declaration) {
  const tables = apiTables(declaration);
  const text = readFileSync(path, 'utf8').replace(
    /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, start, name, end) => `${start}\n\n${tables[name]}\n\n${end}`,
  );
  return format(text, { ...(await resolveConfig(path)), filepath: path });
}

const manifest = buildManifest();
const files = { 'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n` };
for (const [index, { docs }] of GAMES.entries()) {
  const [element] = manifest.modules[index].declarations;
  for (const path of docs) files[path] = await withTables(path, element);
}

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(path, text);
  else if (readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is stale. Run: npm run manifest`);
    process.exitCode = 1;
  }
}
