import { html, nothing } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { prefersCalm } from '../../shared/ui/motion.js';
import type { Report } from '../engine/game.js';
import type { GameText } from '../text/index.js';

const FLOAT = { opacity: [1, 0], translate: ['0 -0.5em', '0 -1.5em'] };
const TIMING = { duration: 500, easing: 'ease-out' };

/** Floats its element up once for each merge. Rewinding one animation costs far less than starting another. */
class FloatUp extends Directive {
  #merge?: Report;
  #animation?: Animation;

  render(merge: Report): unknown {
    this.#merge = merge;
    return nothing;
  }

  override update({ element }: ElementPart, [merge]: [Report]): unknown {
    if (merge !== this.#merge) this.#start(element);
    return this.render(merge);
  }

  #start(element: Element): void {
    // The game may have moved to another document, which has its own clock.
    if (this.#animation?.timeline === element.ownerDocument.timeline) {
      this.#animation.currentTime = 0;
    } else {
      this.#animation?.cancel();
      this.#animation = element.animate(FLOAT, TIMING);
    }
  }
}

const floatUp = directive(FloatUp);

/** The points of each merge, floating up from the score. */
export class FloatingPoints {
  #report?: Report;
  #merge?: Report;

  render(report: Report | undefined, text: GameText): unknown {
    if (report !== this.#report && report?.points && !prefersCalm()) this.#merge = report;
    this.#report = report;
    if (!this.#merge) return nothing;
    return html`<dd class="points" part="points" aria-hidden="true" ${floatUp(this.#merge)}>
      <span data-points="+${text.number(this.#merge.points)}"></span>
    </dd>`;
  }
}
