// Holds the runner to three targets. Each compares figures from this one run, taken in turns.
import { cpus } from 'node:os';
import { findRun, parseMap } from '../dist/runner/engine/index.js';
import { launchChromium } from '../scripts/lib/launch-chromium.mjs';
import { serve } from '../scripts/lib/static-server.mjs';

const ROUNDS = 9;
/** Compiled code and the browser's own tables move the heap by some kilobytes either way. */
const HEAP_NOISE_BYTES = 32 * 1024;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** One stretch over and over, so that only the length differs. With a pad, it plays itself. */
function mapText(columns, stretch) {
  return `${stretch.repeat(columns / stretch.length).slice(0, -1)}f\n${'b'.repeat(columns)}`;
}

function report(what, value, limit, detail) {
  console.log(`${what}: ${value} (at most ${limit}) ${value > limit ? 'MISSED' : 'ok'}; ${detail}`);
  if (value > limit) process.exitCode = 1;
}

async function compare(what, limit, measure) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) rounds.push([await measure(0), await measure(1)]);
  // The first round warms the compiler up.
  rounds.shift();
  const ratio = Number(median(rounds.map(([short, long]) => long / short)).toFixed(2));
  const [short, long] = [0, 1].map((side) => median(rounds.map((each) => each[side])).toFixed(2));
  report(what, ratio, limit, `${long} ms against ${short} ms`);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);

const searched = [1000, 10_000].map((size) => parseMap(mapText(size, '..............sss...')));
await compare('findRun, 10,000 columns over 1,000', 12, (side) => {
  // The short map runs ten times, so that both sides meet as many interruptions.
  const [repeats, start] = [side ? 1 : 10, performance.now()];
  for (let repeat = 0; repeat < repeats; repeat++) {
    if (!findRun(searched[side])) throw new Error('The map cannot be won.');
  }
  return (performance.now() - start) / repeats;
});

const body = `<!doctype html><script type="module" src="/dist/cdn/game-runner.js"></script>
  ${'<game-runner no-storage style="width:380px;float:left"></game-runner>'.repeat(2)}`;
const pages = new Map([['/index.html', { body }]]);
const server = await serve({
  folders: { '/dist/': 'dist', '/test/': 'test', '/node_modules/': 'node_modules' },
  pages,
});
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(server.origin);
  const games = await page.$$('game-runner');
  for (const [side, columns] of [400, 100_000].entries()) {
    const text = mapText(columns, '..........j.sss.....');
    await games[side].evaluate((game, source) => void (game.source = source), text);
    await page.waitForFunction((game) => game.state.finishable, { timeout: 120_000 }, games[side]);
  }
  await page.evaluate(async () => {
    window.realNow = performance.now.bind(performance);
    window.clock = (await import('/test/runner/clock.js')).controlClock();
  });

  /** Milliseconds a frame, at 60 a second: steps, counters, drawing and the pixels themselves. */
  async function playFrames(game, frames, restart) {
    game[restart ? 'restart' : 'start']();
    await game.updateComplete;
    const pen = game.shadowRoot.querySelector('canvas').getContext('2d');
    const start = window.realNow();
    for (let frame = 1; frame <= frames; frame++) {
      window.clock.frame(1000 / 60);
      // Reading a pixel makes the browser paint what it has only recorded so far.
      if (frame % 60 === 0) pen.getImageData(0, 0, 1, 1);
    }
    const elapsed = window.realNow() - start;
    if (game.state.status !== 'playing') throw new Error('The run ended early.');
    game.pause();
    return elapsed / frames;
  }

  await compare('A frame, 100,000 columns over 400', 1.2, (side) =>
    games[side].evaluate(playFrames, 300, true),
  );

  const devtools = await page.createCDPSession();
  async function heapAfter(minutes) {
    await games[1].evaluate(playFrames, minutes * 3600, false);
    for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  }
  // The heap holds compiled code too, which goes on growing through the first minutes.
  const [before, after] = [await heapAfter(7), await heapAfter(5)];
  const detail = `${before} bytes before, ${after} after`;
  report('Heap growth in five minutes of play, bytes', after - before, HEAP_NOISE_BYTES, detail);
} finally {
  await browser.close();
  server.close();
}
