import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { Mover, paceAt, type Movement } from '../../shared/ui/motion.js';
import type { Report } from '../engine/game.js';
import type { GameText } from '../text/en.js';

const FLOAT: Movement = {
  keyframes: { opacity: [1, 1, 0], translate: ['0 0', '0 -0.2em'] },
  duration: 700,
  easing: 'ease-out',
};

/** The points of each merge, floating up from the score. */
export class FloatingPoints implements ReactiveController {
  readonly #host: ReactiveElement;
  #report?: Report;
  #points = 0;
  #isDue = false;
  #mover?: Mover;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  render(report: Report | undefined, text: GameText): unknown {
    if (report !== this.#report && report?.points && paceAt(this.#host)) {
      this.#points = report.points;
      this.#isDue = true;
    }
    this.#report = report;
    if (!this.#points) return nothing;
    return html`<dd class="points" part="points" aria-hidden="true">
      <span data-points="+${text.number(this.#points)}"></span>
    </dd>`;
  }

  hostUpdated(): void {
    const element = this.#isDue && this.#host.querySelector('.points');
    this.#isDue = false;
    if (!element) return;
    if (this.#mover?.element !== element) this.#mover = new Mover(element);
    this.#mover.play(FLOAT, paceAt(element));
  }

  hostDisconnected(): void {
    this.#mover?.stop();
  }
}
