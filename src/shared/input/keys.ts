import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { ignore, type LoadPart } from '../loading.js';

export type KeyboardMode = 'focus' | 'page';

export type KeysHost = ReactiveElement & { keyboard: KeyboardMode; readOnly: boolean };

/** Returns whether the key belongs to the game, so that the browser leaves it alone. */
type KeyHandler = (event: KeyboardEvent) => boolean;

/** Gives the game the keys that are meant for it, and no others. */
export class Keys implements ReactiveController {
  readonly #host: KeysHost;
  readonly #handler: KeyHandler;
  readonly #loadPart: LoadPart;
  #hasPageKeys = false;

  constructor(host: KeysHost, loadPart: LoadPart, handler: KeyHandler) {
    this.#host = host;
    this.#handler = handler;
    this.#loadPart = loadPart;
    host.addController(this);
    // Any other target is the page's own slotted content.
    host.addEventListener('keydown', (event) => event.target === host && this.#offer(event));
  }

  hostUpdated(): void {
    if (this.#host.keyboard !== 'page' || this.#hasPageKeys) return;
    this.#hasPageKeys = true;
    this.#loadPart(import('./page-keys.js')).then(
      ({ PageKeys }) => new PageKeys(this.#host, this.#offer),
      ignore,
    );
  }

  readonly #offer = (event: KeyboardEvent): void => {
    const { ctrlKey, metaKey, altKey, isComposing, defaultPrevented, key } = event;
    // Autofill sends key events with no key.
    if (ctrlKey || metaKey || altKey || isComposing || defaultPrevented || !key) return;
    if (!this.#host.readOnly && this.#handler(event)) event.preventDefault();
  };
}
