import sinon from 'sinon';
import { afterTest } from './mount.js';

/** Takes over `Date` and `setTimeout` until the test ends. */
export function useWallClock(now = Date.UTC(2031, 4, 1)) {
  const toFake = ['Date', 'setTimeout', 'clearTimeout'];
  const clock = sinon.useFakeTimers({ now, toFake, shouldClearNativeTimers: true });
  afterTest(() => clock.restore());
  return {
    timerCount: () => clock.countTimers(),
    /** Lets time pass with no timer going off, as on a sleeping device. */
    sleep: (seconds) => clock.setSystemTime(clock.now + seconds * 1000),
    run: (seconds) => void clock.tick(seconds * 1000),
  };
}
