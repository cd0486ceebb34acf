import { html, nothing, type TemplateResult } from 'lit';
import { StatusBar } from '../../shared/ui/status-bar.js';
import { MAX_SIZE, MIN_SIZE, type Size } from '../engine/board.js';
import type { Game2048State } from '../events.js';

const MINUS = 'M6 12h12';
const PLUS = 'M6 12h12M12 6v12';

/** The size of the new game that a command starts. A button is disabled at its limit. */
export function sizeAfter(command: string, { width, height }: Size): Size {
  const step = (less: string, more: string) => +(command === more) - +(command === less);
  return { width: width + step('narrower', 'wider'), height: height + step('shorter', 'taller') };
}

/** Adds the buttons that change the board's size. */
export class StatusBar2048 extends StatusBar<Game2048State> {
  protected counters() {
    const { score, best, moves } = this.props.state;
    return { score, best, moves };
  }

  protected override templateInputs(): unknown[] {
    return [...super.templateInputs(), this.props.state.width, this.props.state.height];
  }

  protected override renderMore(): unknown {
    if (!this.props.controls.includes('size')) return nothing;
    return html`<div class="group">
      ${this.#stepper('width', 'narrower', 'wider')}${this.#stepper('height', 'shorter', 'taller')}
    </div>`;
  }

  #stepper(side: keyof Size, less: string, more: string): TemplateResult {
    const { state, text } = this.props;
    const cells = state[side];
    return html`<div class="stepper" part="stepper">
      ${this.renderButton(less, MINUS, cells <= MIN_SIZE, 'size')}
      <span><small part="stat-label">${text.get(side)}</small>${text.number(cells)}</span>
      ${this.renderButton(more, PLUS, cells >= MAX_SIZE, 'size')}
    </div>`;
  }
}
