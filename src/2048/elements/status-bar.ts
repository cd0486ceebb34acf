import { html, nothing, type TemplateResult } from 'lit';
import { iconButton } from '../../shared/ui/buttons.js';
import { ChildElement } from '../../shared/ui/child-element.js';
import { QUIET_FOCUS } from '../../shared/ui/focus.js';
import { MAX_SIZE, MIN_SIZE } from '../engine/board.js';
import type { Game2048State } from '../events.js';
import type { GameText } from '../text/index.js';
import type { Command, Control, ResizeCommand } from './commands.js';

type Counter = 'score' | 'best' | 'moves';

const MINUS = 'M6 12h12';
const PLUS = 'M6 12h12M12 6v12';
const ICONS = {
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  new: 'M19.5 14a7.75 7.75 0 11-1.5-7l2 2M20 4v5h-5',
  hint: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z',
  menu: 'M4 6h16M4 12h16M4 18h16',
};

export interface StatusBarRequest {
  command: Command;
  /** False for a button pressed by keyboard, which keeps its focus. */
  byPointer: boolean;
}

interface StatusBarProps {
  state: Game2048State;
  controls: readonly Control[];
  text: GameText;
}

/** The counters and buttons above the board. */
export class StatusBar extends ChildElement<StatusBarProps, StatusBarRequest> {
  #counters: HTMLElement[] = [];

  protected templateInputs(): unknown[] {
    const { state, controls, text } = this.props;
    return [controls, text, state.canUndo, state.canRedo, state.width, state.height];
  }

  protected override paint(): void {
    const { state, text } = this.props;
    for (const counter of this.#counters) {
      const digits = counter.firstChild as Text;
      const value = text.number(state[counter.className as Counter]);
      if (value.length !== digits.length)
        counter.style.fontSize = `min(1em,${160 / value.length}cqw)`;
      if (value !== digits.data) digits.data = value;
    }
  }

  protected override updated(): void {
    this.className = 'status';
    this.part.add('status-bar');
    // A button that has just been disabled would take the keys with it.
    if (this.querySelector(':disabled:focus'))
      this.closest<HTMLElement>('.frame')?.focus(QUIET_FOCUS);
    this.#counters = [...this.querySelectorAll<HTMLElement>('dd > *')];
  }

  protected override render(): TemplateResult {
    const { canUndo, canRedo } = this.props.state;
    const steppers = this.props.controls.includes('size')
      ? [this.#stepper('width', 'narrower', 'wider'), this.#stepper('height', 'shorter', 'taller')]
      : nothing;
    return html`<dl class="row">
        ${this.#stat('score')}${this.#stat('best')}${this.#stat('moves')}
      </dl>
      <div class="row">
        <div class="group">
          ${this.#action('undo', !canUndo)}${this.#action('redo', !canRedo)}${this.#action('new')}
          ${this.#action('hint')}${this.#action('menu')}
        </div>
        <div class="group">${steppers}</div>
      </div>`;
  }

  #stat(name: Counter): unknown {
    if (!this.props.controls.includes(name)) return nothing;
    return html`<div class="stat" part="stat ${name}">
      <dt part="stat-label">${this.props.text.get(name)}</dt>
      <dd><div part="stat-value" class=${name}>0</div></dd>
    </div>`;
  }

  #action(name: keyof typeof ICONS, disabled = false): unknown {
    return this.props.controls.includes(name)
      ? this.#button(name, name, ICONS[name], disabled)
      : nothing;
  }

  #stepper(side: 'width' | 'height', less: ResizeCommand, more: ResizeCommand): TemplateResult {
    const cells = this.props.state[side];
    return html`<div class="stepper" part="stepper">
      ${this.#button(less, 'size', MINUS, cells <= MIN_SIZE)}
      <span
        ><small part="stat-label">${this.props.text.get(side)}</small
        >${this.props.text.number(cells)}</span
      >
      ${this.#button(more, 'size', PLUS, cells >= MAX_SIZE)}
    </div>`;
  }

  #button(command: Command, part: string, icon: string, disabled: boolean): TemplateResult {
    const click = ({ detail }: MouseEvent) => this.request({ command, byPointer: detail > 0 });
    return iconButton(icon, { label: this.props.text.get(command), part, disabled, click });
  }
}
