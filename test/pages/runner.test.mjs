import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { findRun, parseMap } from '../../dist/runner/engine/index.js';
import { builtInMap } from '../../dist/runner/maps/index.js';
import { centreOf, clickPart, partOf, stateOf, usePages } from './harness.mjs';

const TAG = 'game-runner';
const MARKUP = '<game-runner></game-runner>';
const PHONE = { width: 360, height: 700, isMobile: true, hasTouch: true, deviceScaleFactor: 3 };

/** Keeps every audio context, and counts the notes. */
function watchAudio() {
  window.audio = { contexts: [], notes: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() {
      window.audio.contexts.push(super());
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    window.audio.notes++;
    start.call(this, at);
  };
}

const steps = (page, count) => page.evaluate((count) => window.clock.steps(count), count);
const waitFor = (page, condition) => page.waitForFunction(condition, { polling: 10 });

/** The average brightness of a band of the canvas, column by column. `from` and `to` are shares of its height. */
function bandOf(canvas, from, to) {
  const { width, height } = canvas;
  const { data } = canvas
    .getContext('2d')
    .getImageData(0, from * height, width, (to - from) * height);
  const columns = Array(width).fill(0);
  for (let at = 0; at < data.length; at += 4) {
    columns[(at / 4) % width] += (data[at] + data[at + 1] + data[at + 2]) / 765;
  }
  return columns.map((sum) => sum / (data.length / 4 / width));
}

describe('<game-runner> in a whole page', () => {
  const site = usePages();

  /** Time stands still from the moment that the game is drawn. */
  async function openStopped(markup, prepare) {
    const page = await site.open(TAG, markup, { prepare });
    const board = await partOf(page, 'board');
    await page.evaluate(async () => {
      window.clock = (await import('/test/runner/clock.js')).controlClock();
    });
    return { page, board };
  }

  it('is won by touch on a phone, on a canvas with the screen’s own pixels', async () => {
    const { page, board } = await openStopped(MARKUP, (page) => page.setViewport(PHONE));
    await page.touchscreen.tap(180, 220);
    for (const step of findRun(parseMap(builtInMap('first-steps')))) {
      await steps(page, step - (await stateOf(page, TAG)).steps);
      await page.touchscreen.tap(180, 220);
    }
    await steps(page, 600);
    assert.equal((await stateOf(page, TAG)).status, 'won');
    assert.equal(await board.evaluate(({ width, clientWidth }) => width / clientWidth), 3);
    assert.deepEqual(page.problems, []);
  });

  it('is silent before a gesture, while paused and once muted, even after a reload', async () => {
    const prepare = (page) => page.evaluateOnNewDocument(watchAudio);
    const page = await site.open(TAG, MARKUP, { prepare });
    const contexts = () => page.evaluate(() => window.audio.contexts.length);
    const running = () => waitFor(page, () => window.audio.contexts[0]?.state === 'running');
    const silent = () => waitFor(page, () => window.audio.contexts[0].state === 'suspended');
    await page.$eval(TAG, (game) => game.start());
    await waitFor(page, () => document.querySelector('game-runner').state.steps > 10);
    assert.equal(await contexts(), 0);

    await clickPart(page, 'restart');
    await running();
    await waitFor(page, () => window.audio.notes > 2);
    await page.keyboard.press('p');
    await silent();
    await page.keyboard.press('r');
    await running();
    await page.keyboard.press('v');
    await silent();

    await page.reload();
    await clickPart(page, 'restart');
    assert.deepEqual([await contexts(), (await stateOf(page, TAG)).status], [0, 'playing']);
  });

  it('asks for sound only once the first touch has ended', async () => {
    async function prepare(page) {
      await page.setViewport(PHONE);
      await page.evaluateOnNewDocument(watchAudio);
    }
    const page = await site.open(TAG, MARKUP, { prepare });
    const contexts = () => page.evaluate(() => window.audio.contexts.length);
    await page.touchscreen.touchStart(...(await centreOf(page, 'board')));
    await waitFor(page, () => document.querySelector('game-runner').state.steps > 2);
    assert.equal(await contexts(), 0);
    await page.touchscreen.touchEnd();
    await waitFor(page, () => window.audio.contexts[0]?.state === 'running');
  });

  it('moves its scenery, unless the player prefers reduced motion', async () => {
    const sceneryMoves = async (value) => {
      const prepare = (page) =>
        page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
      const { page, board } = await openStopped('<game-runner no-storage></game-runner>', prepare);
      await page.$eval(TAG, (game) => game.start());
      await steps(page, 60);
      const before = await board.evaluate(bandOf, 0.55, 0.7);
      await steps(page, 60);
      const after = await board.evaluate(bandOf, 0.55, 0.7);
      return after.some((value, column) => Math.abs(value - before[column]) > 0.02);
    };
    assert.equal(await sceneryMoves('no-preference'), true);
    assert.equal(await sceneryMoves('reduce'), false);
  });

  it('does not flash through crashes and instant retries', async () => {
    const { page, board } = await openStopped(MARKUP);
    await page.$eval(TAG, (game) => (game.source = '.......s.........f\nbbbbbbbbbbbbbbbbbbbb'));
    const brightness = [];
    for (let frame = 0; frame < 40; frame++) {
      if (frame % 10 === 0) await page.$eval(TAG, (game) => game.start());
      await steps(page, 10);
      const columns = await board.evaluate(bandOf, 0, 1);
      brightness.push(columns.reduce((sum, each) => sum + each) / columns.length);
    }
    assert.equal((await stateOf(page, TAG)).attempts, 4);
    // A flash is a change of a tenth of the full brightness or more.
    assert.ok(Math.max(...brightness) - Math.min(...brightness) < 0.1);
  });
});
