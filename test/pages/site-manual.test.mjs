import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { liveExample } from '../../scripts/site/live-example.mjs';
import { clickPart, partOf, pressAll, stateOf } from './harness.mjs';
import { textOf, useSite, waitForText } from './site-harness.mjs';

describe('the site’s manual', () => {
  const site = useSite();

  it('has every page in its sidebar, under the headings of docs/README.md', async () => {
    const page = await site.visit('docs/index.html');
    const texts = (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent));
    assert.deepEqual(await texts('.if-wide p'), await texts('main h2'));
    const linked = await page.$$eval('.if-wide a', (all) =>
      all.map(({ href }) => href.split('/').pop()),
    );
    const missing = readdirSync('docs')
      .filter((file) => file.endsWith('.md') && file !== 'README.md')
      .filter((file) => !linked.includes(file.replace(/md$/, 'html')));
    assert.deepEqual(missing, []);
  });

  it('finds a word, opens its section on Enter, and says when there is none', async () => {
    const page = await site.visit('docs/index.html');
    await page.type('#search input', 'zzyzx');
    await waitForText(page, '#found', /Nothing found/);
    await pressAll(page, ['Escape']);
    await page.type('#search input', 'time-zone');
    await waitForText(page, '#found li', /time-zone/);
    const first = await page.$eval('#found a', ({ href }) => href);
    await Promise.all([page.waitForNavigation(), pressAll(page, ['Enter'])]);
    assert.equal(page.url(), first);
    assert.match(await textOf(page, 'main'), /time-zone/);
  });

  it('plays an example beside its highlighted code, whole, and stores nothing', async () => {
    const page = await site.visit('docs/daily.html');
    assert.ok(await page.$('.example .hljs-name'));
    const holder = await page.$('.example iframe');
    await holder.scrollIntoView();
    const frame = await holder.contentFrame();
    await clickPart(frame, 'stat');
    await pressAll(page, ['ArrowLeft', 'ArrowRight']);
    assert.ok((await stateOf(frame, 'game-2048')).moves > 0);
    await frame.waitForFunction(() => Math.abs(document.body.offsetHeight - innerHeight) <= 1);
    const code = await (await page.$('.example pre')).boundingBox();
    assert.equal((await holder.boundingBox()).y, code.y);
    await page.reload();
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });

  it('draws every live example with no error', async () => {
    const page = await site.visit('docs/index.html');
    const folder = new URL('examples/', page.url());
    for (const file of readdirSync('site/docs/examples')) {
      await page.goto(folder + file);
      await partOf(page, 'board');
      assert.equal(await page.$('>>> [part=notice]'), null, file);
      assert.doesNotMatch(
        readFileSync(`site/docs/examples/${file}`, 'utf8'),
        /<game-(?![^>]* no-storage)/,
      );
    }
    assert.deepEqual(page.problems, []);
  });

  it('runs a diagram as written, and leaves out what needs the reader’s own files', () => {
    const diagram = '<board-2048 arrow="left"><pre>2 .\n. 4</pre></board-2048>';
    const code = `<script src="/arcade/arcade.js"></script><game-sokoban src="mine.slc"></game-sokoban>${diagram}`;
    assert.deepEqual(liveExample(code), { html: diagram, tags: ['board-2048'] });
  });
});
