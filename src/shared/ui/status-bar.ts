import { html, type TemplateResult } from 'lit';
import type { Text } from '../text/text.js';
import { iconButton } from './buttons.js';
import { ChildElement } from './child-element.js';
import { QUIET_FOCUS } from './focus.js';

export const ICONS: Record<string, string> = {
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  restart: 'M19.5 14a7.75 7.75 0 11-1.5-7l2 2M20 4v5h-5',
  hint: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z',
  menu: 'M4 6h16M4 12h16M4 18h16',
};

export interface StatusBarRequest {
  command: string;
  /** False for a button pressed by keyboard, which keeps its focus. */
  byPointer: boolean;
}

interface StatusBarProps<State> {
  state: State & { canUndo?: boolean; canRedo?: boolean };
  controls: readonly string[];
  text: Text<string>;
}

/** The counters and buttons above the board. A game says what its counters hold, and may add more. */
export abstract class StatusBar<State> extends ChildElement<
  StatusBarProps<State>,
  StatusBarRequest
> {
  #values: HTMLElement[] = [];

  /** What each counter shows, by its name in `controls`. */
  protected abstract counters(): Record<string, number | string>;

  /** What follows the buttons. */
  protected renderMore?(): unknown;

  protected templateInputs(): unknown[] {
    const { state, controls, text } = this.props;
    return [controls, text, state.canUndo, state.canRedo];
  }

  protected override render(): TemplateResult {
    const { controls, text } = this.props;
    const counters = this.counters();
    const counter = (name: string) =>
      html`<div class="stat" part="stat ${name}">
        <dt part="stat-label">${text.get(name)}</dt>
        <dd><div part="stat-value" class=${name}>0</div></dd>
      </div>`;
    return html`<dl>${controls.filter((name) => name in counters).map(counter)}</dl>
      <div class="group">${controls.map((name) => this.renderCommand(name))}</div>
      ${this.renderMore?.()}`;
  }

  protected renderCommand(name: string): unknown {
    const { canUndo, canRedo } = this.props.state;
    const disabled = name === 'undo' ? !canUndo : name === 'redo' && !canRedo;
    return ICONS[name] && this.renderButton(name, ICONS[name], disabled);
  }

  protected renderButton(command: string, icon: string, disabled: boolean, part = command) {
    const click = ({ detail }: MouseEvent) => this.request({ command, byPointer: detail > 0 });
    return iconButton(icon, { label: this.props.text.get(command), part, disabled, click });
  }

  protected override updated(): void {
    this.className = 'status';
    this.part.add('status-bar');
    // A button that has just been disabled would take the keys with it.
    if (this.querySelector(':disabled:focus')) {
      this.closest<HTMLElement>('.frame')?.focus(QUIET_FOCUS);
    }
    this.#values = [...this.querySelectorAll<HTMLElement>('dd > *')];
  }

  protected override paint(): void {
    const counters = this.counters();
    for (const box of this.#values) {
      const digits = box.firstChild as CharacterData;
      const count = counters[box.className];
      const value = typeof count === 'number' ? this.props.text.number(count) : count;
      if (value.length !== digits.length) box.style.fontSize = `min(1em,${160 / value.length}cqw)`;
      if (value !== digits.data) digits.data = value;
    }
  }
}
