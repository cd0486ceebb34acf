import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { DROPPED_EVENT } from './room.js';

interface TabListener {
  keyChanged(key: string): void;
  /** By another tab, or by another game of this page. */
  keyRemoved(key: string): void;
  /** The player is looking at this tab again. */
  returned(): void;
  leaving(): void;
}

const EVENTS = ['storage', DROPPED_EVENT, 'visibilitychange', 'focus', 'pageshow', 'pagehide'];

/** Hears of what happens to storage, and to this tab, while the element is in the page. */
export class OtherTabs implements ReactiveController {
  readonly #listener: TabListener;

  constructor(host: ReactiveControllerHost, listener: TabListener) {
    this.#listener = listener;
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of EVENTS) addEventListener(type, this);
  }

  hostDisconnected(): void {
    for (const type of EVENTS) removeEventListener(type, this);
  }

  handleEvent(event: Event): void {
    if (event instanceof StorageEvent) {
      // Clearing all of storage has no key.
      if (!event.key) return;
      if (event.newValue === null) this.#listener.keyRemoved(event.key);
      else this.#listener.keyChanged(event.key);
    } else if (
      event.type === 'pagehide' ||
      (event.type === 'visibilitychange' && document.hidden)
    ) {
      this.#listener.leaving();
    } else {
      this.#listener.returned();
    }
  }
}
