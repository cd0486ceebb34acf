import { html, type TemplateResult } from 'lit';
import { iconButton, type Button } from './buttons.js';
import { CLOSE_ICON } from './icons.js';
import { textButton } from './text-button.js';

interface Notice {
  message: string;
  dismiss: Omit<Button, 'part'>;
  remedy?: Omit<Button, 'part'>;
}

/** An error message over the game. */
export function renderNotice({ message, dismiss, remedy }: Notice): TemplateResult {
  return html`<div class="notice" part="notice">
    <p role="alert">${message}</p>
    ${iconButton(CLOSE_ICON, { ...dismiss, part: 'dismiss' })}
    ${remedy && textButton({ ...remedy, part: 'remedy' })}
  </div>`;
}
