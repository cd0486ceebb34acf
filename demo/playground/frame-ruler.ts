import type { FrameSizes, Size } from '../embed-code.js';
import { attributesFor, without, type Options } from '../options.js';

/** The column of a phone's page. */
const PHONE_WIDTH = 350;
/** Two widths that are close would give no true slope. */
const LEAST_DIFFERENCE = 60;

/** Finds how high an iframe must be, from unseen games at its full width and at a phone's. */
export class FrameRuler {
  sizes: FrameSizes = { full: { width: 0, height: 0 }, narrow: { width: 0, height: 0 } };

  readonly #holder: HTMLElement;
  readonly #tag: string;
  readonly #observer: ResizeObserver;

  constructor(holder: HTMLElement, tag: string, measured: () => void) {
    this.#holder = holder;
    this.#tag = tag;
    this.#observer = new ResizeObserver(() => {
      const [full, narrow] = [...holder.children].map((game): Size => {
        const { width, height } = game.getBoundingClientRect();
        return { width, height: Math.ceil(height) };
      });
      this.sizes = { full, narrow };
      measured();
    });
  }

  measure(options: Options): void {
    this.clear();
    const full = Number(options.get('box-width'));
    for (const width of [full, Math.min(PHONE_WIDTH, full - LEAST_DIFFERENCE)]) {
      const game = document.createElement(this.#tag);
      const own = without(options, 'keyboard', 'share').set('box-width', String(width));
      for (const [name, value] of attributesFor(own.set('no-storage', '')))
        game.setAttribute(name, value);
      game.style.setProperty('--arcade-board-max-height', game.style.width);
      this.#holder.append(game);
      this.#observer.observe(game);
    }
  }

  clear(): void {
    this.#observer.disconnect();
    this.#holder.replaceChildren();
  }
}
