import { ClearOfCard } from './clear-of-card.js';

/** A result card waits for the last move to land, and then fades in: see `resultCardStyles`. */
const RESULT_VISIBLE_AFTER_MS = 500;
/** A player who is still tapping or jumping has not looked yet. One who insists gets through. */
const PAUSE_MS = 300;
const LONGEST_GUARD_MS = 2000;

/** Knows which card or screen is over the game, as last drawn. */
export class Dialogs {
  #element: HTMLElement | null = null;
  readonly #clearOfCard = new ClearOfCard();
  #name = '';
  #shownAt = 0;
  #guardedUntil = 0;

  get element(): HTMLElement | null {
    return this.#element;
  }

  /** The dialog's part names, or nothing. Lit may draw one card into the element of another. */
  get name(): string {
    return this.#name;
  }

  /** Whether a press now comes too early for a result card. If so, the next must wait for a pause. */
  refusesPress(): boolean {
    const now = performance.now();
    if (now >= this.#guardedUntil) return false;
    const afterPause = Math.min(now + PAUSE_MS, this.#shownAt + LONGEST_GUARD_MS);
    this.#guardedUntil = Math.max(this.#guardedUntil, afterPause);
    return true;
  }

  /** The frame is told of its dialog for the styles' sake, since `:has()` would slow every move. */
  drawn(frame: HTMLElement | null, element: HTMLElement | null): void {
    const name = element?.getAttribute('part') ?? '';
    const isResult = !!element?.matches('[part~=result]');
    this.#clearOfCard.follow(
      isResult ? element : null,
      isResult ? frame?.querySelector('.stage') : null,
    );
    if (name !== this.#name) {
      frame?.setAttribute('data-dialog', `${element?.className ?? ''} ${name}`);
      this.#shownAt = performance.now();
      this.#guardedUntil = isResult ? this.#shownAt + RESULT_VISIBLE_AFTER_MS : 0;
    }
    this.#element = element;
    this.#name = name;
  }
}
