// Plain JavaScript, and Sinon by its path, so that whole pages can import this too.
import sinon from '../../node_modules/sinon/pkg/sinon-esm.js';

/** A fake clock that replaces nothing in the page: Sinon installs it on a stand-in for `window`. */
export function spareClock() {
  const global = { Date, setTimeout() {}, clearTimeout() {} };
  return sinon.useFakeTimers({ global, toFake: ['setTimeout'], shouldClearNativeTimers: true });
}
