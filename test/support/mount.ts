import './tags.js';
import { deepAll } from './dom.js';

const mounted = [];
const patches = [];

/** Puts markup in the page until the test ends, and returns the box around it once it is drawn. */
export async function mountAll(markup) {
  const box = document.body.appendChild(document.createElement('div'));
  mounted.push(box);
  box.innerHTML = markup;
  await Promise.all(deepAll(box, '*').map((element) => element.updateComplete));
  return box;
}

export async function mount(markup) {
  return (await mountAll(markup)).firstElementChild;
}

/** Takes everything out of the page but leaves storage, as closing the tab would. */
export function unmountAll() {
  for (const box of mounted.splice(0)) box.remove();
}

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
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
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

beforeEach(() => localStorage.clear());

afterEach(() => {
  unmountAll();
  for (const undo of patches.splice(0).reverse()) undo();
  scrollTo(0, 0);
});
