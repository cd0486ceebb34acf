import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { serve } from '../../scripts/lib/static-server.mjs';
import { FOLDERS, partOf, pressAll, stateOf, usePages } from './harness.mjs';

describe('the demo', () => {
  const site = usePages();
  let server;
  before(async () => (server = await serve({ folders: { ...FOLDERS, '/': 'demo' } })));
  after(() => server.close());

  async function openDemo(path = '/') {
    const page = await site.newTab();
    page.on('response', (response) => response.ok() || page.problems.push(response.url()));
    await page.goto(server.origin + path);
    await partOf(page, 'tile');
    return page;
  }

  it('plays from the first key, and logs the events', async () => {
    const page = await openDemo();
    await pressAll(page, ['ArrowLeft', 'ArrowRight']);
    assert.match(await page.$eval('#event-log', (log) => log.textContent), /game-move right/);
    assert.deepEqual(page.problems, []);
  });

  it('has a picture for every tile of the branded game, up to its target', async () => {
    const page = await openDemo();
    const loaded = await page.$eval('#garden', ({ tiles }) =>
      Promise.all(
        Object.entries(tiles).map(async ([value, { image }]) => {
          await Object.assign(new Image(), { src: image }).decode();
          return Number(value);
        }),
      ),
    );
    assert.deepEqual(loaded, [2, 4, 8, 16, 32, 64, 128, 256]);
  });

  it('drives a bare board from the page’s own buttons', async () => {
    const page = await openDemo();
    for (const side of ['left', 'right', 'up', 'down']) await page.click(`[data-move=${side}]`);
    await page.click('#undo');
    const { score, moves, canRedo } = await stateOf(page, '#bare');
    assert.ok(canRedo);
    assert.equal(
      await page.$eval('#score', (line) => line.textContent),
      `Score ${score}, moves ${moves}`,
    );
  });

  it('shares a game by link', async () => {
    const page = await openDemo();
    await pressAll(page, ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']);
    const { moves } = await stateOf(page, '#classic');
    const link = await page.$eval('#share', ({ hash }) => hash);
    const friend = await openDemo(`/${link}`);
    const scrubber = await partOf(friend, 'scrubber');
    assert.equal(await scrubber.evaluate(({ max }) => Number(max)), moves);
  });

  it('passes axe', async () => {
    const page = await openDemo();
    await page.addScriptTag({ url: '/node_modules/axe-core/axe.min.js' });
    const violations = await page.evaluate(async () =>
      (await import('/test/support/accessibility.js')).axeViolations(document),
    );
    assert.deepEqual(violations, []);
  });
});
