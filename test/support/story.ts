// Acts out the rows of embedding/starting-point.test.ts, which explains their words.
import { fixtureSync, oneEvent } from '@open-wc/testing';
import { boardToText } from '../../src/2048/engine/index.js';
import { useClock } from '../runner/support.js';
import { roomOf } from './games/sokoban.js';
import { dropFile } from './input.js';
import { listen, patch } from './mount.js';
import { boardFile } from './screens.js';

const FILES = ['a', 'b', 'c'];
const EVENTS = 'change error load move over reset save undo won'.split(' ');
const ATTRIBUTES = { key: 'storage-key' };
const COLUMNS = 20;
const STEPS_PER_COLUMN = 10;

/** Each file has boards of its own, since progress follows a board from file to file. */
const pack = (levelOf) => (number) => Array(number).fill(levelOf(number)).join('\n\n');
const flatMap = (number) => `${'.'.repeat(COLUMNS * number)}f\n${'b'.repeat(COLUMNS * number + 2)}`;
const withTile = (number) => ({
  width: 4,
  height: 4,
  cells: [2 ** (8 + number), ...Array(15).fill(0)],
});
const onGrid = {
  play: (game) => ['up', 'down', 'right', 'left'].some((direction) => game.move(direction)),
  playEvents: 'game-move change:move',
  moves: ({ moves }) => moves,
  numberOf: ({ state }) => state.levelCount,
};

/** `content(n)` is a game's nth file, and its `text(n)` where that differs. `numberOf(game)` gives n back while it is in play. */
export const KITS = {
  2048: {
    ...onGrid,
    content: (number) => boardFile(4, 4, withTile(number).cells, { moves: 0, score: 0 }),
    text: (number) => boardToText(withTile(number)),
    numberOf: ({ state }) => Math.max(0, Math.log2(Math.max(...state.cells)) - 8),
    refusals: /truncated|bad-tile/g,
  },
  sokoban: { ...onGrid, content: pack((number) => roomOf(6 + number, 6)) },
  square: {
    ...onGrid,
    // Tiles fall by chance.
    properties: { seed: 'roomy-43' },
    content: pack((number) => `.....\n.....\n..@..\n.....\n${'.'.repeat(3 + number)}F`),
    moves: ({ turns }) => turns,
  },
  runner: {
    content: flatMap,
    play(game) {
      // Only a restart begins a second attempt.
      if (game.state.attempts) game.restart();
      else game.start();
      game.pause();
    },
    playEvents: 'change:start change:pause',
    moves: ({ attempts }) => attempts,
    // A custom map has no name, so only the share of it that a run covers tells which it is.
    async numberOf(game) {
      if (game.state.map) return 0;
      const clock = useClock();
      game.restart();
      await game.updateComplete;
      clock.steps(10);
      const { progress, steps } = game.state;
      return Math.round(steps / STEPS_PER_COLUMN / progress / COLUMNS);
    },
  },
};

class IdleWorker extends EventTarget {
  postMessage() {}
  terminate() {}
}

/** Holds every fetch until the test answers it. */
function holdFetches() {
  const held = [];
  const asked = [];
  patch(window, 'fetch', {
    value: (url, { signal } = {}) =>
      new Promise((resolve, reject) => {
        const file = String(url).split('/').pop();
        asked.push(file);
        held.push({ file, resolve });
        signal?.addEventListener('abort', () => reject(signal.reason));
      }),
  });
  return { held, asked };
}

/** A timer would be slowed to 4 ms, thousands of times. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port1.start();
  port2.postMessage(null);
  return oneEvent(port1, 'message').then(() => port1.close());
}

/** Its body can be read at once. Firefox takes its time over one that is made of bytes. */
function responseOf(buffer) {
  const start = (stream) => (stream.enqueue(new Uint8Array(buffer)), stream.close());
  return new Response(new ReadableStream({ start }));
}

/** Gives a wait that outlasts every read under way, so that a late or unwanted load is seen. */
function watchReads(tag, bytes) {
  const reads = [];
  for (const { prototype } of [Blob, Response]) {
    for (const name of ['arrayBuffer', 'blob', 'bytes', 'text'].filter((key) => key in prototype)) {
      const read = prototype[name];
      patch(prototype, name, {
        value() {
          reads.push(read.call(this));
          return reads.at(-1);
        },
      });
    }
  }
  const { readAsText } = FileReader.prototype;
  patch(FileReader.prototype, 'readAsText', {
    value(blob) {
      reads.push(oneEvent(this, 'loadend'));
      readAsText.call(this, blob);
    },
  });
  const witness = document.createElement(tag);
  return async () => {
    do {
      await Promise.allSettled(reads.splice(0));
      // A load that begins later also ends later.
      await witness.load(bytes);
      await nextTask();
    } while (reads.length);
  };
}

/** Plays `given`, and tells what `when` then brings about. */
export async function actOut(name, given, when) {
  const [tag, kit] = [`game-${name}`, KITS[name]];
  const contentOf = (file, write = kit.content) =>
    file === 'bad' ? 'Milk, eggs' : write(FILES.indexOf(file) + 1);
  const blobOf = (file) => new Blob([contentOf(file)]);
  const bytesOf = (file) => blobOf(file).arrayBuffer();
  // Hidden, because drawing would take most of the time.
  const page = fixtureSync('<div hidden></div>');
  // So would the worker with which the runner searches each custom map.
  patch(window, 'Worker', { value: IdleWorker });
  const quiet = watchReads(tag, await bytesOf('a'));
  const { held, asked } = holdFetches();
  let game, events;

  async function answer(responseFor) {
    // The newest first, so that one which was replaced has the last word if it is not ignored.
    for (const { file, resolve } of held.splice(0).reverse()) {
      resolve(await responseFor(file));
      await quiet();
    }
  }
  const answers = {
    arrive: () => answer(async (file) => responseOf(await bytesOf(file))),
    fail: () => answer(() => new Response('', { status: 404 })),
  };
  const steps = {
    reload() {
      game?.remove();
      // A page that is closed gets no answers.
      held.length = 0;
      game = Object.assign(document.createElement(tag), kit.properties);
      events = listen(game, ...EVENTS.map((type) => `game-${type}`));
    },
    connect: () => page.append(game),
    disconnect: () => game.remove(),
    play: () => kit.play(game),
    undo: () => game.undo(),
    // The runner's restart also sets off.
    restart: () => (game.restart(), game.pause?.()),
    // A failure shows as game-error. The promise of a load that was overtaken may settle either way.
    load: (file) => game.load(blobOf(file)).catch(() => {}),
    drop: (file) => dropFile(game, blobOf(file)),
    file: (file) => (game.file = blobOf(file)),
    '-file': () => (game.file = null),
    inline(file) {
      const script = Object.assign(document.createElement('script'), { type: 'text/plain' });
      script.text = contentOf(file, kit.text);
      game.replaceChildren(script);
    },
    '-inline': () => game.replaceChildren(),
    src: (file) => game.setAttribute('src', `/held/${file}`),
    source: (file) => game.setAttribute('source', contentOf(file, kit.text)),
    key: (key) => game.setAttribute('storage-key', key),
    'no-storage': () => game.setAttribute('no-storage', ''),
  };
  for (const word of ['src', 'source', 'key', 'no-storage']) {
    steps[`-${word}`] = () => game.removeAttribute(ATTRIBUTES[word] ?? word);
  }

  async function run(script) {
    for (const moment of script.split(', ').filter(Boolean)) {
      if (answers[moment]) await answers[moment]();
      else {
        for (const [word, value] of moment.split(' ').map((step) => step.split('='))) {
          steps[word](value);
        }
        if (game.isConnected) await game.updateComplete;
        await quiet();
      }
    }
  }

  steps.reload();
  await run(given);
  events.length = asked.length = 0;
  await run(when);

  const heard = events
    .map(({ type, detail }) => {
      if (type === 'game-change') return `change:${detail.reason}`;
      return type === 'game-error' ? detail.error.code : type;
    })
    .join(' ')
    .replaceAll(kit.playEvents, 'play')
    .replaceAll(kit.refusals ?? 'bad-level', 'refused')
    .replace(/game-(load|reset) change:\1/g, '$1')
    .replace(/change:(restore|settings)/g, '$1');
  const moves = kit.moves(game.state);
  const file = FILES[(await kit.numberOf(game)) - 1] ?? 'own';
  return { game: moves ? `${file}+${moves}` : file, events: heard, fetched: asked.join(' ') };
}
