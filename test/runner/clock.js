// Plain JavaScript, so that whole pages can import it too.
import { spareClock } from '../support/spare-clock.js';

/** Takes over time and frames. `install(object, name, value)` replaces a property. */
export function controlClock(install = (object, name, value) => (object[name] = value)) {
  const frames = spareClock();
  // Sinon's frames come every 16 ms. The game's time is kept apart, so that a test can set any rate.
  let now = 1000;
  install(performance, 'now', () => now);
  install(window, 'requestAnimationFrame', (run) => frames.requestAnimationFrame(() => run(now)));
  install(window, 'cancelAnimationFrame', frames.cancelAnimationFrame);
  const clock = {
    framesAskedFor: () => frames.countTimers(),
    /** Lets time pass with no frame. */
    wait: (ms) => (now += ms),
    frame(ms = 0) {
      now += ms;
      frames.runToFrame();
    },
    /** Lets the time of this many steps pass, ten to a frame. */
    steps(count) {
      for (let left = count; left > 0; left -= 10) clock.frame((Math.min(left, 10) * 1000) / 120);
    },
  };
  return clock;
}
