import assert from 'node:assert/strict';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { cdnZip } from '../../scripts/lib/cdn-zip.mjs';
import { filesAt } from '../../scripts/lib/files-at.mjs';
import { integrityHashes, offlineFiles } from '../../scripts/release/listings.mjs';
import { callOn, partOf, usePages } from '../pages/harness.mjs';
import { GAMES } from '../support/games.js';
import { install, pack } from './install.mjs';
import { ELEMENTS } from './tags.mjs';

const read = (path) => readFileSync(path, 'utf8');
const { version } = JSON.parse(read('package.json'));

describe('the release’s tarball', () => {
  let root, files;
  before(() => {
    root = join(install('examples/contest'), 'node_modules/tile-arcade');
    files = filesAt(root);
  });

  it('is under 2 MB', () =>
    assert.ok(statSync(pack()).size < 2e6, `${statSync(pack()).size} bytes`));

  it('has the changelog, and all that its README and docs link to', () => {
    assert.match(read(join(root, 'CHANGELOG.md')), new RegExp(`^## ${version}$`, 'm'));
    for (const page of files.filter((file) => file.endsWith('.md'))) {
      for (const [, link] of read(page).matchAll(/(?:\]\(|<img src=")(?!http)([^)#"]+)/g)) {
        assert.ok(existsSync(join(dirname(page), link)), `${page}: ${link}`);
      }
    }
  });

  it('has no source map, and points at none', () => {
    const isOfMaps = (file) => file.endsWith('.map') || /^\/\/# sourceMappingURL/m.test(read(file));
    assert.deepEqual(files.filter(isOfMaps), []);
  });

  it('gives a CDN a default script that needs no file beside it', () => {
    const { unpkg, jsdelivr } = JSON.parse(read(join(root, 'package.json')));
    for (const file of [unpkg, jsdelivr]) assert.doesNotMatch(read(join(root, file)), /\bimport\(/);
  });

  it('starts each bundle with its name, version and licence, and has that licence beside them', () => {
    const bundles = filesAt(join(root, 'dist/cdn')).filter((file) => /\.(js|css)$/.test(file));
    assert.ok(bundles.length > GAMES.length);
    for (const file of bundles)
      assert.ok(read(file).startsWith(`/*! tile-arcade ${version} | MIT`), file);
    assert.equal(read(join(root, 'dist/cdn/LICENSE.txt')), read('LICENSE'));
  });
});

describe('the release’s zip', () => {
  const site = usePages();
  const zipped = unzipSync(cdnZip());

  function serveListed(test, name) {
    for (const file of offlineFiles()[name]) {
      site.server.pages.set(`/arcade/${file}`, { body: zipped[`arcade/${file}`] });
      test.after(() => site.server.pages.delete(`/arcade/${file}`));
    }
  }

  it('has our licence, and no source map', () => {
    const others = Object.keys(zipped).filter((file) => !/\.(js|css|LICENSES\.txt)$/.test(file));
    assert.deepEqual(others, ['arcade/LICENSE.txt']);
  });

  it('has a loader that brings every tag, from only their listed files', async (test) => {
    const tags = ELEMENTS.map(({ tagName }) => tagName);
    for (const name of ['arcade', ...tags]) serveListed(test, name);
    const script = `<script type="module" src="/arcade/arcade.js" integrity="${integrityHashes()['arcade.js']}"></script>`;
    const page = await site.open('', tags.map((tag) => `<${tag}></${tag}>`).join(''), { script });
    for (const tag of tags) {
      await page.$eval(tag, (element) => element.scrollIntoView());
      await page.waitForSelector(`${tag}:defined`);
    }
    assert.deepEqual(page.problems, []);
  });

  for (const { tag, markup } of GAMES) {
    it(`plays all of <${tag}> from only its listed files, under their integrity hashes`, async (test) => {
      serveListed(test, tag);
      const hashes = integrityHashes();
      const script = `
        <link rel="stylesheet" href="/arcade/placeholder.css" integrity="${hashes['placeholder.css']}">
        <script type="module" src="/arcade/${tag}.js" integrity="${hashes[`${tag}.js`]}"></script>`;
      const prepare = (page) =>
        page.on('console', (line) => line.type() === 'error' && page.problems.push(line.text()));
      const page = await site.open(tag, markup('lang="de"'), { script, prepare });
      await partOf(page, 'frame', '[lang=de]');
      await callOn(page, tag, 'useEverything');
      assert.deepEqual(page.problems, []);
    });
  }
});
