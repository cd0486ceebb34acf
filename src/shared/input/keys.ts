import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { selfAndAncestors } from '../ancestors.js';

export type KeyboardMode = 'focus' | 'page';

type Host = ReactiveElement & { keyboard: KeyboardMode; readOnly: boolean };

/** Returns whether the key belongs to the game, so that the browser leaves it alone. */
type KeyHandler = (event: KeyboardEvent) => boolean;

interface Candidate {
  usedAt: number;
}

/** Asks every widget on the page, whichever bundle it came from, whether it wants a page key. */
const ROLL_CALL = 'tile-arcade:keys';

/** Gives the game the keys that are meant for it, and no others. */
export class Keys implements ReactiveController, Candidate {
  usedAt = 0;
  readonly #host: Host;
  readonly #handler: KeyHandler;
  #pageListeners?: AbortController;
  #inView = true;

  constructor(host: Host, handler: KeyHandler) {
    this.#host = host;
    this.#handler = handler;
    host.addController(this);
    // Any other target is the page's own slotted content.
    host.addEventListener('keydown', (event) => event.target === host && this.#offer(event));
    for (const type of ['focusin', 'pointerdown']) {
      host.addEventListener(type, () => (this.usedAt = performance.now()));
    }
  }

  hostConnected(): void {
    this.hostUpdated();
  }

  hostDisconnected(): void {
    this.hostUpdated();
  }

  hostUpdated(): void {
    const { keyboard, readOnly, isConnected } = this.#host;
    if (keyboard === 'page' && !readOnly && isConnected) {
      this.#pageListeners ??= this.#listenToPage();
    } else {
      this.#pageListeners?.abort();
      this.#pageListeners = undefined;
    }
  }

  #listenToPage(): AbortController {
    const listeners = new AbortController();
    const { signal } = listeners;
    // An observer, because measuring on each key would force a layout.
    const observer = new IntersectionObserver((entries) => {
      this.#inView = entries[entries.length - 1].isIntersecting;
    });
    observer.observe(this.#host);
    signal.onabort = () => observer.disconnect();
    const answerRollCall = (event: Event) => {
      const visible = this.#inView && this.#host.checkVisibility({ visibilityProperty: true });
      if (visible) (event as CustomEvent<Candidate[]>).detail.push(this);
    };
    document.addEventListener(ROLL_CALL, answerRollCall, { signal });
    document.addEventListener('keydown', (event) => this.#onPageKey(event), { signal });
    return listeners;
  }

  #onPageKey(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as HTMLElement;
    const noControlHasFocus = [document, ...selfAndAncestors(this.#host)].includes(target);
    if (!noControlHasFocus || target.isContentEditable) return;
    const candidates: Candidate[] = [];
    document.dispatchEvent(new CustomEvent(ROLL_CALL, { detail: candidates }));
    if (candidates.sort((a, b) => b.usedAt - a.usedAt)[0] === this) this.#offer(event);
  }

  #offer(event: KeyboardEvent): void {
    const { ctrlKey, metaKey, altKey, isComposing, defaultPrevented, key } = event;
    // Autofill sends key events with no key.
    if (ctrlKey || metaKey || altKey || isComposing || defaultPrevented || !key) return;
    if (!this.#host.readOnly && this.#handler(event)) event.preventDefault();
  }
}
