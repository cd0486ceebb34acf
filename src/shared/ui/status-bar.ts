import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Text } from '../text/text.js';
import { iconButton, type Button } from './buttons.js';
import { plainText } from './plain-text.js';
import { View } from './view.js';

/** A percent sign is about as wide as this many digits. */
const PERCENT_WIDTH = 1.6;
/** A number of up to this many digits has room to spare in any counter. */
const SHORT_NUMBER = 3;

function widthInDigits(value: string): number {
  return /[%٪]/.test(value) ? value.length - 1 + PERCENT_WIDTH : value.length;
}

export interface StatusButton<Command, Key> extends Pick<Button, 'disabled' | 'pressed'> {
  text: Key;
  icon: string;
  command: Command;
  /** The button's part name. It defaults to the text key. */
  part?: string;
  /** Hands the keys to the board even when it is pressed by keyboard. */
  focusBoard?: boolean;
}

/** The counters and buttons above the board. Each game lays out its own from these pieces. */
export abstract class StatusBarView<
  Command,
  Key extends string,
  Control extends string,
> extends View<Command> {
  @property({ attribute: false }) text!: Text<Key>;
  @property({ attribute: false }) controls: readonly Control[] = [];

  /** Draws the counters that `controls` leaves. A counter's name is also its text key. */
  protected renderCounters(
    values: Partial<Record<Control & Key, number | string>>,
    extras: Partial<Record<Control & Key, unknown>> = {},
  ): unknown {
    const names = this.#shownOf(values);
    if (!names.length) return nothing;
    const shown = names.map((name) => this.#format(values[name] ?? ''));
    const isTight = shown.some((value) => widthInDigits(value) > SHORT_NUMBER);
    return html`<dl class=${isTight ? 'tight' : ''}>
      ${names.map((name, index) => this.#renderCounter(name, shown[index], extras[name]))}
    </dl>`;
  }

  /** Draws the buttons that `controls` leaves. */
  protected renderButtons(buttons: Partial<Record<Control, StatusButton<Command, Key>>>): unknown {
    const shown = this.controls.flatMap((name) => buttons[name] ?? []);
    if (!shown.length) return nothing;
    return html`<div class="group">${shown.map((button) => this.renderButton(button))}</div>`;
  }

  protected renderButton(button: StatusButton<Command, Key>): TemplateResult {
    const { text, icon, command, part = text, disabled, pressed, focusBoard } = button;
    // A click has no count of presses when it comes from the keyboard.
    const click = ({ detail }: MouseEvent) => this.send(command, focusBoard || detail > 0);
    const repeat = ['undo', 'redo'].includes(part) ? () => this.send(command, true) : undefined;
    return iconButton(icon, { label: this.text.get(text), part, disabled, pressed, click, repeat });
  }

  #shownOf<Name extends Control>(values: Partial<Record<Name, unknown>>): Name[] {
    return this.controls.filter((name): name is Name => name in values);
  }

  #format(count: number | string): string {
    return typeof count === 'number' ? this.text.number(count) : count;
  }

  #renderCounter(name: Key, value: string, extra: unknown): TemplateResult {
    const size = `--_digits:${widthInDigits(value)}`;
    return html`<div class="stat" part="stat ${name}">
      <dt part="stat-label">${this.text.get(name)}</dt>
      <dd><div part="stat-value" translate="no" .style=${size}>${plainText(value)}</div></dd>
      ${extra}
    </div>`;
  }
}
