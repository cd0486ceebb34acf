import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { clickPart, partOf, pressAll, stateOf, usePages } from './harness.mjs';

const TAG = 'game-square';
const PHONE = { width: 360, height: 700, isMobile: true, hasTouch: true };
const pinned = JSON.parse(readFileSync('test/fixtures/square/pinned-v1.json', 'utf8'));
const games = pinned.games.slice(0, 5);
const keyFor = (direction) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;

describe('<game-square> from start to finish', () => {
  const site = usePages();

  it('is won by real keys, level after level, and remembers it', async () => {
    const page = await site.open(TAG, '<game-square></game-square>');
    await clickPart(page, 'board');
    for (const { level, directions } of games) {
      await pressAll(page, directions.split(' ').map(keyFor));
      await partOf(page, 'won');
      assert.equal((await stateOf(page, TAG)).level, level);
      await pressAll(page, ['Enter']);
    }
    await page.reload();
    await clickPart(page, 'menu', 'levels');
    await partOf(page, 'progress', `[aria-label="${games.length} of 14 solved"]`);
    assert.deepEqual(page.problems, []);
  });

  it('is won by taps on a phone, with inline levels parsed after the script', async () => {
    const body = '<game-square><script type="text/plain">\n@.\n.F\n</script></game-square>';
    const script = `<script src="/dist/cdn/${TAG}.iife.js"></script>`;
    const page = await site.open(TAG, body, { script, prepare: (tab) => tab.setViewport(PHONE) });
    await partOf(page, 'board', '[aria-label$="2 by 2"]');
    const cells = await page.$$('>>> [part=cell]');
    for (const cell of [cells[1], cells[3]]) await cell.tap();
    await partOf(page, 'won');
    assert.equal((await stateOf(page, TAG)).turns, 2);
  });

  it('opens a file from the picker', async () => {
    const page = await site.open(TAG, '<game-square></game-square>');
    await clickPart(page, 'menu', 'levels');
    const [chooser] = await Promise.all([page.waitForFileChooser(), clickPart(page, 'open')]);
    await chooser.accept(['test/fixtures/square/levels.txt']);
    await partOf(page, 'board', '[aria-label$="10 by 3"]');
    assert.equal((await stateOf(page, TAG)).title, 'The gate');
  });
});
