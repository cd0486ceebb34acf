import { createRequire } from 'node:module';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';

const script = createRequire(import.meta.url).resolve('tile-arcade/dist/cdn/game-2048.iife.js');

test('two tiles merge', { timeout: 60_000 }, async () => {
  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  // In your own test, go to your page.
  await page.setContent('<game-2048 source="8 8 / . ." animation="off" no-storage></game-2048>');
  await page.addScriptTag({ path: script });

  const game = page.locator('game-2048');
  await game.locator('[part~=board]').click();
  await page.keyboard.press('ArrowLeft');

  expect(await game.locator('[part~=tile-16]').innerText()).toBe('16');
  expect(await game.evaluate(({ state }) => state.score)).toBe(16);
});
