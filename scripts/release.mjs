// Writes all that is published into release/. It publishes nothing.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cdnZip } from './lib/cdn-zip.mjs';
import { run } from './lib/run.mjs';
import { integrityHashes, offlineFiles } from './release/listings.mjs';
import { writeTarball } from './release/tarball.mjs';

const FOLDER = 'release';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const heading = /^## (.*)/m.exec(readFileSync('CHANGELOG.md', 'utf8'))?.[1].trim();
if (heading !== version) {
  console.error(`package.json is at ${version}, but CHANGELOG.md begins with "${heading ?? ''}".`);
  process.exit(1);
}

run(process.execPath, ['scripts/build.mjs', 'bundles', 'types']);
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
writeTarball(FOLDER);
writeFileSync(`${FOLDER}/${name}-${version}.zip`, cdnZip());
const listings = { 'integrity.json': integrityHashes(), 'files.json': offlineFiles() };
for (const [file, listing] of Object.entries(listings)) {
  writeFileSync(`${FOLDER}/${file}`, `${JSON.stringify(listing, null, 2)}\n`);
}

for (const file of readdirSync(FOLDER)) {
  console.log(`${FOLDER}/${file}: ${Math.ceil(statSync(`${FOLDER}/${file}`).size / 1000)} KB`);
}
console.log(`\nTo publish: npm publish ./${FOLDER}/${name}-${version}.tgz`);
