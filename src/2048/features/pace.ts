import { html, type TemplateResult } from 'lit';
import { plainText } from '../../shared/ui/plain-text.js';
import type { Host } from '../types.js';

const SPEEDS = [1, 2, 4, 8, 0.5];

/** How fast moves follow each other, with the button that steps through the choices. */
export class Pace {
  readonly #host: Host;
  readonly #normalMs: number;
  #choice = 0;

  constructor(host: Host, normalMs: number) {
    this.#host = host;
    this.#normalMs = normalMs;
  }

  get stepMs(): number {
    return this.#normalMs / SPEEDS[this.#choice];
  }

  render(): TemplateResult {
    const text = this.#host.text();
    const speed = `${SPEEDS[this.#choice] < 1 ? '½' : text.number(SPEEDS[this.#choice])}×`;
    return html`<button
      type="button"
      class="icon"
      part="button speed"
      dir="ltr"
      aria-label="${text.get('speed')} ${speed}"
      title=${text.get('speed')}
      @click=${this.#next}
    >
      ${plainText(speed)}
    </button>`;
  }

  readonly #next = (): void => {
    this.#choice = (this.#choice + 1) % SPEEDS.length;
    this.#host.element.requestUpdate();
  };
}
