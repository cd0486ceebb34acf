import { sumOf } from './report.mjs';

const twoFrames = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

/**
 * Milliseconds a key, over `count` real presses of these keys in turn. Chromium's `script` leaves
 * out microtasks, in which Lit draws. Only `wholeThread` has them, along with painting.
 */
export async function timeKeys(page, keys, count) {
  await page.evaluate(twoFrames);
  const before = await page.metrics();
  for (let move = 0; move < count; move++) {
    await page.keyboard.press(keys[move % keys.length]);
    await page.evaluate(twoFrames);
  }
  const after = await page.metrics();
  const spentOn = (metric) => ((after[metric] - before[metric]) * 1000) / count;
  const parts = {
    script: spentOn('ScriptDuration'),
    style: spentOn('RecalcStyleDuration'),
    layout: spentOn('LayoutDuration'),
  };
  return { ...parts, sum: sumOf(Object.values(parts)), wholeThread: spentOn('TaskDuration') };
}
