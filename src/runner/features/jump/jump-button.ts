import type { Feature } from '../../../shared/features/feature.js';
import { directionOf, keyName, keyTarget } from '../../../shared/input/key-name.js';
import type { Host } from '../../types.js';
import { watchAttention } from './attention.js';

/** The one button, held by any keys and pointers. It listens to the page only during a run. */
export class JumpButton implements Feature {
  readonly keyPriority = 'move';
  readonly #host: Host;
  #listeners?: AbortController;

  constructor(host: Host) {
    this.#host = host;
  }

  hostConnected(): void {
    this.changed();
  }

  hostDisconnected(): void {
    this.#pause();
  }

  changed(): void {
    if (this.#host.model().status === 'playing' && this.#host.element.isConnected) {
      this.#listeners ??= this.#listen();
    } else {
      this.#listeners?.abort();
      this.#listeners = undefined;
    }
  }

  onKey(event: KeyboardEvent): boolean | undefined {
    // Space presses a menu's button, and is no jump.
    const { screen, status } = this.#host.model();
    if (screen !== 'game' || (status === 'won' && keyTarget(event)?.matches('input'))) return false;
    const [direction, isSpace] = [directionOf(event), keyName(event) === ' '];
    // A slip onto the next arrow must not scroll the game away.
    if (!isSpace && direction !== 'up') return direction ? true : undefined;
    // A key still held from a run must not press the button of the card that has taken the focus.
    if (event.repeat) return true;
    if (isSpace && keyTarget(event)?.matches('button:not([part~=retry])')) return false;
    this.#host.dispatch({ type: 'press', holder: event.code });
    return true;
  }

  #listen(): AbortController {
    const listeners = new AbortController();
    const options = { signal: listeners.signal, capture: true };
    const release = (holder: string | number) => this.#host.dispatch({ type: 'release', holder });
    const page = this.#host.element.ownerDocument.defaultView ?? window;
    page.addEventListener('keyup', ({ code }) => release(code), options);
    page.addEventListener('pointerup', ({ pointerId }) => release(pointerId), options);
    page.addEventListener('pointercancel', ({ pointerId }) => release(pointerId), options);
    watchAttention(this.#host.element, listeners.signal, () => this.#pause());
    return listeners;
  }

  #pause(): void {
    if (this.#host.model().status === 'playing') this.#host.dispatch({ type: 'pause' });
  }
}
