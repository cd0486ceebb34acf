import { html, type TemplateResult } from 'lit';

/** A line drawing on a 24 × 24 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export interface Button {
  label: string;
  /** Part names besides `button`. */
  part: string;
  click: (event: MouseEvent) => void;
  disabled?: boolean;
}

export function iconButton(path: string, button: Button): TemplateResult {
  return html`<button
    type="button"
    class="icon"
    part="button ${button.part}"
    aria-label=${button.label}
    title=${button.label}
    ?disabled=${button.disabled}
    @click=${button.click}
  >
    ${icon(path)}
  </button>`;
}
