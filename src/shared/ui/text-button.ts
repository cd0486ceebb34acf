import { html, type TemplateResult } from 'lit';
import type { Button } from './buttons.js';

export function textButton({ label, part, click }: Button): TemplateResult {
  return html`<button type="button" part="button ${part}" @click=${click}>${label}</button>`;
}
