import { paceAt } from '../../shared/ui/motion.js';

const STEP_MS = 90;
const MAX_ROUTE_MS = 700;

/**
 * Lets the picture of a piece, which is at its cell at once, catch up along the way that it went.
 * A glide is cut short by `finish()`, since happy-dom reports a `cancel()` as an unhandled rejection.
 */
export class Glides {
  readonly #running = new Map<Element, Animation>();

  /** `route` is the values of `translate` to pass through. */
  start(piece: Element, route: string[]): void {
    this.#running.get(piece)?.finish();
    this.#running.delete(piece);
    if (route.length < 2) return;
    const duration = Math.min(MAX_ROUTE_MS, (route.length - 1) * STEP_MS) * paceAt(piece);
    if (duration) this.#running.set(piece, piece.animate({ translate: route }, duration));
  }

  stop(): void {
    for (const glide of this.#running.values()) glide.finish();
    this.#running.clear();
  }
}
