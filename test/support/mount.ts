import { fixtureCleanup, fixtureSync, nextFrame, waitUntil } from '@open-wc/testing';
import './tags.js';
import { deepAll } from './dom.js';

const patches = [];

/** For markup with several games, or one inside a box: `fixture` waits for its first element only. */
export async function mountAll(markup) {
  const parentNode = document.createElement('div');
  fixtureSync(markup, { parentNode });
  await Promise.all(deepAll(parentNode, '*').map((element) => element.updateComplete));
  return parentNode;
}

/** `waitUntil`, with time enough for a busy machine, and quick to notice. */
export const until = (condition) =>
  waitUntil(condition, String(condition), { interval: 5, timeout: 10_000 });

/** Runs `undo` when the test ends, after its games have left the page. */
export const afterTest = (undo) => void patches.push(undo);

/** Replaces a property until the test ends. */
export function patch(object, name, descriptor) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { configurable: true, ...descriptor });
  patches.push(() =>
    original ? Object.defineProperty(object, name, original) : delete object[name],
  );
}

/** Collects events of these types until the test ends. */
export function listen(target, ...types) {
  const events = [];
  const collect = (event) => events.push(event);
  for (const type of types) {
    target.addEventListener(type, collect);
    patches.push(() => target.removeEventListener(type, collect));
  }
  return events;
}

export const frames = async (count = 2) => {
  for (let frame = 0; frame < count; frame++) await nextFrame();
};

const animationsIn = (root) => deepAll(root, '*').flatMap((element) => element.getAnimations());

/** Draws what is due, and skips to the end of every animation under the element. */
export async function settle(game) {
  await game.updateComplete;
  const animations = animationsIn(game);
  for (const animation of animations) animation.finish();
  // Their end events come with the next frame.
  if (animations.length) await frames();
}

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

afterEach(() => {
  // Before the patches are undone, because a game that leaves the page still uses them.
  fixtureCleanup();
  for (const undo of patches.splice(0).reverse()) undo();
  scrollTo(0, 0);
});

// The runner hangs on a failure whose values it cannot clone, such as elements.
afterEach(function () {
  const { err } = this.currentTest;
  try {
    structuredClone([err?.actual, err?.expected]);
  } catch {
    Object.assign(err, { actual: String(err.actual), expected: String(err.expected) });
  }
});
