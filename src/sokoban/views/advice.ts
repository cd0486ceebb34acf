import { html, type TemplateResult } from 'lit';
import { iconButton, type Action } from '../../shared/ui/buttons.js';
import { ICONS } from '../../shared/ui/icons.js';
import { plainText } from '../../shared/ui/plain-text.js';

/** The bar in which a hint or a playback speaks. */
export function renderAdvice(message: string, close: Action, action?: unknown): TemplateResult {
  return html`<div class="advice" part="advice">
    <p>${plainText(message)}</p>
    ${action} ${iconButton(ICONS.close, { ...close, part: 'stop' })}
  </div>`;
}
