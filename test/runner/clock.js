// Plain JavaScript with no imports, so that whole pages can install it before their scripts run.

/** Takes over time and frames. `install(object, name, value)` replaces a property. */
export function controlClock(install = (object, name, value) => (object[name] = value)) {
  const callbacks = new Map();
  let now = 1000;
  let lastId = 0;
  install(performance, 'now', () => now);
  install(window, 'requestAnimationFrame', (run) => (callbacks.set(++lastId, run), lastId));
  install(window, 'cancelAnimationFrame', (id) => callbacks.delete(id));
  const clock = {
    framesAskedFor: () => callbacks.size,
    dropFrames: () => callbacks.clear(),
    /** Lets time pass with no frame. */
    wait: (ms) => (now += ms),
    frame(ms = 0) {
      now += ms;
      for (const [id, run] of [...callbacks]) if (callbacks.delete(id)) run(now);
    },
    /** Lets the time of this many steps pass, ten to a frame. */
    steps(count) {
      for (let left = count; left > 0; left -= 10) clock.frame((Math.min(left, 10) * 1000) / 120);
    },
  };
  return clock;
}
