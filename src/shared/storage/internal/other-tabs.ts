import type { ReactiveController, ReactiveControllerHost } from 'lit';

interface TabListener {
  /** Clearing all of storage has no key. */
  keyChanged(key: string | null, isRemoved: boolean): void;
  /** The player is looking at this tab again, or for the first time if it was prerendered. */
  returned(): void;
  leaving(): void;
}

const EVENTS = ['storage', 'visibilitychange', 'focus', 'pageshow', 'pagehide'];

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
    const isLeaving =
      event.type === 'pagehide' || (event.type === 'visibilitychange' && document.hidden);
    if (event instanceof StorageEvent)
      this.#listener.keyChanged(event.key, event.newValue === null);
    else if (isLeaving) this.#listener.leaving();
    else this.#listener.returned();
  }
}
