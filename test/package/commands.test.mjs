// The docs' commands in a clone of the last commit. Only npm 12, the strictest, builds from nothing.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { filesAt } from '../../scripts/lib/files-at.mjs';
import { partOf, pressAll, stateOf, usePages } from '../pages/harness.mjs';
import { FOLDER, run } from './install.mjs';
import { withNpm } from './npms.mjs';

const clone = join(FOLDER, 'clone');
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Runs a script that serves something, and gives the address that it prints. */
async function served(test, script, env) {
  const server = spawn('npm', ['run', script], {
    cwd: clone,
    env: { ...env, PORT: '0' },
    detached: true,
  });
  // The whole group, because npm does not pass the signal on.
  test.after(() => server.exitCode === null && process.kill(-server.pid));
  let errors = '';
  server.stderr.on('data', (text) => (errors += text));
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (url) return url;
  }
  assert.fail(`npm run ${script} served nothing.\n${errors}`);
}

/** Gives what npm said, and the installed files of `dist` with their contents. */
function installInEmptyProject(args, env) {
  const cwd = mkdtempSync(join(FOLDER, 'empty-'));
  writeFileSync(join(cwd, 'package.json'), '{}');
  const { status, stderr } = spawnSync('npm', ['install', ...args], { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, stderr);
  run('node', ['--input-type=module', '--eval', "import 'tile-arcade'"], { cwd, env });
  const folder = join(cwd, 'node_modules/tile-arcade/dist');
  const files = filesAt(folder).map((file) => [file.slice(folder.length), readFileSync(file)]);
  return { stderr, files: new Map(files) };
}

describe('a clone of the last commit', () => {
  const site = usePages();
  let fromTarball;
  before(() => run('git', ['clone', '--quiet', '.', clone]));

  for (const major of [12, 11, 10]) {
    const isFirst = major === 12;

    it(`serves the contest after nothing but npm run contest, under npm ${major}`, async (test) => {
      const env = withNpm(major);
      rmSync(join(clone, 'examples/contest/node_modules'), { recursive: true, force: true });
      if (!isFirst) run('npm', ['ci', '--dry-run', '--ignore-scripts'], { cwd: clone, env });
      const page = await site.newTab();
      await page.goto(await served(test, 'contest', env));
      await page.click('#start');
      await page.waitForSelector('#welcome', { hidden: true });
      if (isFirst) assert.ok(!existsSync(join(clone, 'site')), 'It built the site.');
    });

    it(`serves a playable 2048 on loopback by npm start, under npm ${major}`, async (test) => {
      const page = await site.newTab();
      await page.goto(await served(test, 'start', withNpm(major)));
      await partOf(page, 'tile');
      await pressAll(page, ['ArrowLeft', 'ArrowRight']);
      assert.ok((await stateOf(page, '#game')).moves > 0);
      const isUnneeded = (file) => /\.d\.ts$|\/cdn\/.*\.map$/.test(file);
      if (isFirst) assert.deepEqual(filesAt(join(clone, 'dist')).filter(isUnneeded), []);
    });

    it(`makes a release whose tarball installs with no script, under npm ${major}`, () => {
      const env = withNpm(major);
      run('npm', ['run', 'release'], { cwd: clone, env });
      assert.equal(run('git', ['status', '--porcelain'], { cwd: clone }), '');
      const tarball = join(clone, `release/tile-arcade-${version}.tgz`);
      assert.deepEqual(filesAt(join(clone, 'release')), [
        join(clone, 'release/files.json'),
        join(clone, 'release/integrity.json'),
        tarball,
        tarball.replace(/tgz$/, 'zip'),
      ]);
      assert.doesNotMatch(run('tar', ['-tf', tarball]), /scores\.json|node_modules/);
      fromTarball = installInEmptyProject([tarball], env);
      assert.doesNotMatch(fromTarball.stderr, /script/);
    });
  }

  // Each git install takes a whole build, so only one is tried.
  it('gives the files of the tarball by its git URL, under npm 12', () => {
    const args = ['--allow-git=root', `git+${pathToFileURL(clone)}`];
    const { files } = installInEmptyProject(args, withNpm(12));
    assert.deepEqual([...files.keys()], [...fromTarball.files.keys()]);
    for (const [file, bytes] of files) assert.ok(bytes.equals(fromTarball.files.get(file)), file);
  });

  it('refuses a release whose changelog is of another version', () => {
    writeFileSync(join(clone, 'CHANGELOG.md'), `# Changelog\n\n## Unreleased\n\n## ${version}\n`);
    const { status, stderr } = spawnSync('npm', ['run', 'release'], { cwd: clone });
    assert.equal(status, 1);
    assert.match(String(stderr), /CHANGELOG\.md begins with "Unreleased"/);
  });
});
