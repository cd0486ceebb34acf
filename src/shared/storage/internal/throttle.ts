import type { ReactiveController, ReactiveControllerHost } from 'lit';

const MIN_GAP_MS = 500;

/** Writes at once when play is slow, twice a second when it is fast, and always before leaving. */
export class Throttle implements ReactiveController {
  readonly #write: () => void;
  #timer = 0;
  #writtenAt = -Infinity;

  constructor(host: ReactiveControllerHost, write: () => void) {
    this.#write = write;
    host.addController(this);
  }

  request(): void {
    if (this.#timer) return;
    const wait = this.#writtenAt + MIN_GAP_MS - performance.now();
    if (wait <= 0) return this.#writeNow();
    this.#timer = setTimeout(this.flush, wait);
    addEventListener('pagehide', this.flush);
    // Phones end a hidden tab without `pagehide`.
    addEventListener('visibilitychange', this.flush);
  }

  /** Does now the write that is waiting, if one is. */
  readonly flush = (): void => {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    removeEventListener('pagehide', this.flush);
    removeEventListener('visibilitychange', this.flush);
    this.#writeNow();
  };

  hostDisconnected(): void {
    this.flush();
  }

  #writeNow(): void {
    this.#writtenAt = performance.now();
    this.#write();
  }
}
