import { html, type TemplateResult } from 'lit';
import type { Context } from '../context.js';
import { addStyles } from './add-styles.js';
import { iconButton } from './buttons.js';
import { cardStyles } from './card.styles.js';
import { BACK_ICON } from './icons.js';
import { primaryButtonStyles } from './primary.styles.js';
import { sheetStyles } from './sheet.styles.js';

interface Sheet {
  /** Its part name. */
  name: string;
  title: string;
  /** Small buttons beside the title. */
  tools?: unknown;
  content: unknown;
}

/** A dialog that fills the frame and scrolls inside it, so that it never changes the game's size. */
export function renderSheet({ element, controller, text }: Context, sheet: Sheet): TemplateResult {
  addStyles(element, cardStyles, primaryButtonStyles, sheetStyles);
  const back = { label: text.get('back'), part: 'back', click: () => controller.show('home') };
  return html`<div
    class="sheet"
    part="card ${sheet.name}"
    role="dialog"
    aria-label=${sheet.title}
    tabindex="-1"
  >
    <div class="heading">
      ${iconButton(BACK_ICON, back)}
      <h2 part="card-title">${sheet.title}</h2>
      ${sheet.tools}
    </div>
    <div class="content">${sheet.content}</div>
  </div>`;
}
