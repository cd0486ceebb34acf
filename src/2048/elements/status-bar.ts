import { html, nothing, type TemplateResult } from 'lit';
import { iconButton } from '../../shared/ui/buttons.js';
import { ChildElement } from '../../shared/ui/child-element.js';
import { controlStyles } from '../../shared/ui/controls.styles.js';
import { MAX_SIZE, MIN_SIZE } from '../engine/board.js';
import type { Game2048State } from '../events.js';
import type { GameText } from '../text/index.js';
import type { Command, Control, ResizeCommand } from './commands.js';
import { statusBarStyles } from './status-bar.styles.js';

export const STATUS_BAR_PARTS =
  'stat,stat-label,stat-value,score,best,moves,stepper,button,undo,redo,new,hint,menu,size';

const MINUS = 'M6 12h12';
const PLUS = 'M6 12h12M12 6v12';
const ICONS = {
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  new: 'M19.5 14a7.75 7.75 0 11-1.5-7l2 2M20 4v5h-5',
  menu: 'M4 6h16M4 12h16M4 18h16',
};

export interface StatusBarRequest {
  command: Command;
  /** False for a button pressed by keyboard, which keeps its focus. */
  byPointer: boolean;
}

/** The counters and buttons above the board. */
export class StatusBar extends ChildElement<StatusBarRequest> {
  static override styles = [controlStyles, statusBarStyles];

  static override properties = {
    state: { attribute: false },
    controls: { attribute: false },
    text: { attribute: false },
  };

  declare state: Game2048State;
  declare controls: readonly Control[];
  declare text: GameText;

  protected override render(): TemplateResult {
    const { canUndo, canRedo } = this.state;
    const steppers = this.controls.includes('size')
      ? [this.#stepper('width', 'narrower', 'wider'), this.#stepper('height', 'shorter', 'taller')]
      : nothing;
    return html`<dl class="row">
        ${this.#stat('score')}${this.#stat('best')}${this.#stat('moves')}
      </dl>
      <div class="row">
        <div class="group">
          ${this.#action('undo', !canUndo)}${this.#action('redo', !canRedo)}${this.#action('new')}
          ${this.#action('menu')}
        </div>
        <div class="group">${steppers}</div>
      </div>`;
  }

  #stat(name: 'score' | 'best' | 'moves'): unknown {
    if (!this.controls.includes(name)) return nothing;
    const value = this.text.number(this.state[name]);
    return html`<div class="stat" part="stat ${name}">
      <dt part="stat-label">${this.text.get(name)}</dt>
      <dd part="stat-value" .style=${`--_length:${value.length}`}>${value}</dd>
    </div>`;
  }

  #action(name: keyof typeof ICONS, disabled = false): unknown {
    return this.controls.includes(name) ? this.#button(name, name, ICONS[name], disabled) : nothing;
  }

  #stepper(side: 'width' | 'height', less: ResizeCommand, more: ResizeCommand): TemplateResult {
    const cells = this.state[side];
    return html`<div class="stepper" part="stepper">
      ${this.#button(less, 'size', MINUS, cells <= MIN_SIZE)}
      <span><small part="stat-label">${this.text.get(side)}</small>${this.text.number(cells)}</span>
      ${this.#button(more, 'size', PLUS, cells >= MAX_SIZE)}
    </div>`;
  }

  #button(command: Command, part: string, icon: string, disabled: boolean): TemplateResult {
    const click = ({ detail }: MouseEvent) => this.request({ command, byPointer: detail > 0 });
    return iconButton(icon, { label: this.text.get(command), part, disabled, click });
  }
}
