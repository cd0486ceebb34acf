import { html, nothing, type TemplateResult } from 'lit';
import { repeatWhileHeld } from '../input/hold.js';
import { icon } from './icons.js';
import { plainText } from './plain-text.js';

export interface Action {
  label: string;
  click: (event: MouseEvent) => unknown;
}

export interface Button extends Action {
  /** Part names besides `button`. */
  part: string;
  /** Beside the label of an entry in a menu. */
  icon?: string;
  /** A small line under the label. */
  detail?: string;
  /** For a tab whose screen is open. */
  isCurrent?: boolean;
  /** What holding it down repeats. */
  repeat?: () => void;
  disabled?: boolean;
  /** For one that is pressed many times: it does nothing now, but keeps the focus, so that a press too many lands on no other. */
  spent?: boolean;
  /** For a button that is on or off. */
  pressed?: boolean;
  skipsTab?: boolean;
  /** `once`: a double tap presses it once. `instant`: it takes a tap as soon as its card comes. */
  taps?: 'once' | 'instant';
}

export function textButton(button: Button): TemplateResult {
  const { label, detail } = button;
  return html`<button
    type="button"
    part="button ${button.part}"
    aria-pressed=${button.pressed ?? nothing}
    aria-current=${button.isCurrent ? 'true' : nothing}
    data-taps=${button.taps ?? nothing}
    aria-disabled=${button.spent ? 'true' : nothing}
    ?disabled=${button.disabled}
    @click=${button.spent ? nothing : button.click}
  >
    ${button.icon && icon(button.icon)}
    <span>${plainText(label)} ${detail && html`<small>${plainText(detail)}</small>`}</span>
  </button>`;
}

/** The buttons that are there, in a box of this class. Nothing if none is. */
export function buttonRow(look: string, buttons: readonly (Button | undefined)[]): unknown {
  const shown = buttons.filter((button) => button !== undefined);
  return shown.length ? html`<div class=${look}>${shown.map(textButton)}</div>` : nothing;
}

export function iconButton(path: string, button: Button): TemplateResult {
  return html`<button
    type="button"
    class="icon"
    part="button ${button.part}"
    aria-label=${button.label}
    title=${button.label}
    aria-pressed=${button.pressed ?? nothing}
    tabindex=${button.skipsTab ? -1 : nothing}
    data-taps=${button.taps ?? nothing}
    aria-disabled=${button.spent ? 'true' : nothing}
    ?disabled=${button.disabled}
    @pointerdown=${button.repeat ? repeatWhileHeld(button.repeat) : nothing}
    @click=${button.spent ? nothing : button.click}
  >
    ${icon(path)}
  </button>`;
}

/** What lies behind an entry of the menu, so that it is found at the first try. */
export const labelsOf = (buttons: readonly Button[]): string =>
  buttons.map(({ label }) => label).join(' · ');
