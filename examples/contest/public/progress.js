import { request } from './request.js';

const EVERY_MS = 1000;

/** Tells the server of the moves as they are made, so that they count even if the result comes late. */
export function reportProgress(game) {
  let received;

  async function report() {
    const { seed, moves, result } = game.state;
    if (!moves || result) return;
    const replay = game.replay();
    if (replay === received) return;
    const { mayPass } = await request('progress', { seed, replay });
    if (!mayPass) received = replay;
  }

  async function keepReporting() {
    await report();
    setTimeout(keepReporting, EVERY_MS);
  }

  setTimeout(keepReporting, EVERY_MS);
  // A phone may freeze a hidden page before its next timer.
  document.addEventListener('visibilitychange', report);
  addEventListener('pagehide', report);
}
