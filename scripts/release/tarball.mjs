import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { run } from '../lib/run.mjs';

/** npm packs these whatever `files` says. */
const ALWAYS = ['README.md', 'LICENSE'];

/**
 * Packs a copy whose package.json has no scripts. Only a git install needs `prepare`: in a tarball
 * it makes npm 12 ask for approval of a build that has no sources.
 */
export function writeTarball(folder) {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  delete manifest.scripts;
  delete manifest.devDependencies;
  const copy = mkdtempSync(join(tmpdir(), 'tile-arcade-'));
  try {
    const filter = (path) => basename(path) !== 'node_modules';
    for (const path of [...ALWAYS, ...manifest.files.filter((each) => !each.startsWith('!'))]) {
      cpSync(path, join(copy, path), { recursive: true, filter });
    }
    writeFileSync(join(copy, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
    const stdio = ['ignore', 'ignore', 'inherit'];
    run('npm', ['pack', '--loglevel=error'], { cwd: copy, stdio });
    const file = `${manifest.name}-${manifest.version}.tgz`;
    cpSync(join(copy, file), resolve(folder, file));
  } finally {
    rmSync(copy, { recursive: true });
  }
}
