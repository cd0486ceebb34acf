// The versions of npm that the docs' commands must work under.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { findOnPath } from '../../scripts/lib/find-chromium.mjs';
import { install, run } from './install.mjs';

/** npm 12 does not run on Node 20. */
function newerNode() {
  if (parseInt(process.versions.node) >= 22) return process.execPath;
  const prefix = join(homedir(), '.cache', 'tile-arcade', 'node-24');
  const node = join(prefix, 'bin', 'node');
  if (existsSync(node)) return node;
  assert.ok(
    findOnPath(['micromamba']),
    'To try npm 12, use Node 22 or later, or install micromamba.',
  );
  run('micromamba', ['create', '--yes', '--prefix', prefix, '-c', 'conda-forge', 'nodejs=24']);
  return node;
}

/** The environment of a shell whose `npm` and `npx` are of that major version. */
export function withNpm(major) {
  const project = install('test/package/npms');
  const bin = join(project, `bin-${major}`);
  if (!existsSync(bin)) {
    const node = major >= 12 ? newerNode() : process.execPath;
    mkdirSync(bin);
    symlinkSync(node, join(bin, 'node'));
    for (const command of ['npm', 'npx']) {
      const script = join(project, `node_modules/npm${major}/bin/${command}-cli.js`);
      symlinkSync(script, join(bin, command));
    }
  }
  // Without what `npm run` has set for this process, or the tools that it has put on the path.
  const own = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'));
  const path = process.env.PATH.split(delimiter).filter((each) => !each.includes('node_modules'));
  const env = { ...Object.fromEntries(own), PATH: [bin, ...path].join(delimiter) };
  assert.equal(parseInt(run('npm', ['--version'], { env })), major);
  return { ...env, npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
}
