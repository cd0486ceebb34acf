import type { GameController } from '../game-controller.js';
import { watchAttention } from './attention.js';

/** The one button, held by any keys and pointers. It listens to the page only during a run. */
export class JumpButton {
  readonly #host: HTMLElement;
  readonly #controller: GameController;
  #listeners?: AbortController;

  constructor(host: HTMLElement, controller: GameController) {
    this.#host = host;
    this.#controller = controller;
  }

  /** `holder` is a key's code or a pointer's id. */
  press(holder: string | number): void {
    const controller = this.#controller;
    const { play, status } = controller;
    // The steps up to this moment run first, so that the frame rate cannot move a jump.
    controller.advance(performance.now());
    // A jump that came too late for a crash not yet drawn is no request to retry.
    if (controller.status !== status) return;
    if (status !== 'playing') {
      controller.start();
      // Going on from a pause or a checkpoint must not force a jump.
      if (play.run.steps) return;
    } else if (play.script) return controller.demonstrate();
    play.holders.add(holder);
    play.tapped = true;
  }

  /** Call it whenever the status or the connection changes. */
  follow(): void {
    const controller = this.#controller;
    if (controller.status !== 'playing' || !this.#host.isConnected) {
      this.#listeners?.abort();
      this.#listeners = undefined;
    } else if (!this.#listeners) {
      const { signal } = (this.#listeners = new AbortController());
      const release = (event: Event) => {
        controller.advance(performance.now());
        const { code, pointerId } = event as KeyboardEvent & PointerEvent;
        controller.play.holders.delete(code ?? pointerId);
      };
      for (const type of ['keyup', 'pointerup', 'pointercancel']) {
        addEventListener(type, release, { signal, capture: true });
      }
      watchAttention(this.#host, signal, () => controller.pause());
    }
  }
}
