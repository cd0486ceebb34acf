// Packs and installs on first use. Test files share the work where PACKAGE_FOLDER names a folder.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { writeTarball } from '../../scripts/release/tarball.mjs';

const { name, version, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const LEFT_BY_A_RUN = ['node_modules', 'package-lock.json', '.next'];

/** What a script can import, such as `tile-arcade/square`. */
export const ENTRY_POINTS = Object.keys(exports)
  .filter((path) => !/\.(json|css)$|\*/.test(path))
  .map((path) => name + path.slice(1));

export const FOLDER = process.env.PACKAGE_FOLDER ?? temporaryFolder();

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tile-arcade-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

/** Returns what the command printed, and fails with it if the command does. */
export function run(command, args, options) {
  const { status, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8', ...options });
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

/** Returns the path of the release's tarball, made of `dist` as it was last built. */
export function pack() {
  const tarball = join(FOLDER, `${name}-${version}.tgz`);
  if (!existsSync(tarball)) writeTarball(FOLDER);
  return tarball;
}

/** Returns the folder of a copy of `project`, with its dependencies and the package installed. */
export function install(project) {
  const cwd = join(FOLDER, basename(project));
  if (!existsSync(join(cwd, 'node_modules', name))) {
    const filter = (path) => !LEFT_BY_A_RUN.includes(basename(path));
    cpSync(project, cwd, { recursive: true, filter });
    run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', pack()], { cwd });
  }
  return cwd;
}
