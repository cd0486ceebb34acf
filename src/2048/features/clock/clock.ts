import type { Feature } from '../../../shared/features/feature.js';
import type { Change } from '../../commands.js';
import { isClosed, isOverdue } from '../../limits.js';
import type { GameHost } from '../../types.js';
import { Timekeeper } from './timekeeper.js';
import { CLOCK_WORDS } from './words.js';

type Host = GameHost<typeof CLOCK_WORDS>;

/** A screen reader is warned when this many seconds are left. */
const WARNINGS = [30, 10];
/** By either of these, the page's own scripts have run. */
const READY_EVENTS = ['DOMContentLoaded', 'load'];

/** Counts a time limit down, and ends the game at its deadline. It has a timer only while one runs. */
export class Clock implements Feature<Change> {
  readonly words = CLOCK_WORDS;
  readonly #host: Host;
  readonly #timekeeper = new Timekeeper(() => this.#tick());
  /** What the timer is for, and the seconds that were left when it was set. */
  #waiting?: { deadline: number; seconds: number; timer?: number };

  constructor(host: Host) {
    this.#host = host;
  }

  hostConnected(): void {
    this.#host.element.requestUpdate();
  }

  hostDisconnected(): void {
    this.#timekeeper.follow(undefined, false);
    this.#stop();
  }

  hostUpdated(): void {
    this.changed();
  }

  changed(change?: Change): void {
    const { session } = this.#host.model();
    const isRunning = isOverdue(session) || !isClosed(session);
    const deadline = isRunning && this.#host.element.isConnected ? session.deadline : undefined;
    this.#timekeeper.follow(deadline ? session.id : undefined, change?.reason === 'move');
    if (deadline === this.#waiting?.deadline) return;
    this.#stop();
    if (deadline) this.#wait(deadline);
  }

  #wait(deadline: number): void {
    const msLeft = deadline - Date.now();
    this.#waiting = { deadline, seconds: Math.ceil(msLeft / 1000) };
    if (msLeft <= 0 && this.#timekeeper.isElsewhere) return;
    // For a deadline that passed while the page was closed, its listeners may not be there yet.
    if (msLeft <= 0 && document.readyState !== 'complete') {
      for (const type of READY_EVENTS) addEventListener(type, this.#tick);
    } else {
      this.#waiting.timer = setTimeout(this.#tick, msLeft > 0 ? msLeft % 1000 || 1000 : 0);
    }
  }

  readonly #tick = (): void => {
    const before = this.#waiting?.seconds ?? 0;
    this.#stop();
    if (!this.#timekeeper.isElsewhere) this.#host.dispatch({ type: 'check-time' });
    const { timeLeft, over } = this.#host.model().state;
    const count = timeLeft ?? Infinity;
    if (!over && WARNINGS.some((warning) => count <= warning && warning < before)) {
      this.#host.announce(this.#host.text().get('secondsLeft', { count }));
    }
    this.changed();
    this.#host.element.requestUpdate();
  };

  #stop(): void {
    clearTimeout(this.#waiting?.timer);
    for (const type of READY_EVENTS) removeEventListener(type, this.#tick);
    this.#waiting = undefined;
  }
}
