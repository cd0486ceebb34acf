import { patch } from './mount.js';
import { spareClock } from './spare-clock.js';

/** Holds back timers of five seconds or more until the test ends. The test lets them go off. */
export function holdLongTimers() {
  const { setTimeout, clearTimeout } = window;
  const clock = spareClock();
  const held = new Set();
  patch(window, 'setTimeout', {
    value(callback, ms, ...rest) {
      if (!(ms >= 5000)) return setTimeout(callback, ms, ...rest);
      const id = clock.setTimeout(callback, ms, ...rest);
      held.add(id);
      return id;
    },
  });
  patch(window, 'clearTimeout', {
    value: (id) => (held.has(id) ? clock.clearTimeout(id) : clearTimeout(id)),
  });
  return { fire: () => clock.runToLast() };
}
