import { html, type TemplateResult } from 'lit';
import { plainText } from './plain-text.js';

/** A few words for the line under the board. */
export function renderCaption(part: string, text: string, picture?: unknown): TemplateResult {
  return html`<p class="caption" part="caption ${part}">
    ${picture}<bdi>${plainText(text)}</bdi>
  </p>`;
}
