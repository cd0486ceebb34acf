import { html, type TemplateResult } from 'lit';
import { addStyles } from '../../shared/ui/add-styles.js';
import { iconButton } from '../../shared/ui/buttons.js';
import { CLOSE_ICON } from '../../shared/ui/icons.js';
import type { GameText } from '../text/index.js';
import type { GameContext } from './context.js';
import { sheetStyles } from './sheet.styles.js';

/** A dialog that fills the frame and scrolls inside it, so that it never changes the game's size. */
export function renderSheet(
  { element, controller }: GameContext,
  text: GameText,
  sheet: { name: string; title: string; tools?: unknown; content: unknown },
): TemplateResult {
  addStyles(element, sheetStyles);
  const back = { label: text.get('back'), part: 'back', click: () => controller.show('home') };
  return html`<div
    class="sheet"
    part="card ${sheet.name}"
    role="dialog"
    aria-label=${sheet.title}
    tabindex="-1"
  >
    <div class="heading">
      <h2 part="card-title">${sheet.title}</h2>
      ${sheet.tools}${iconButton(CLOSE_ICON, back)}
    </div>
    <div class="content">${sheet.content}</div>
  </div>`;
}
