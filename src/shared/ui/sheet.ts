import { html, nothing, type TemplateResult } from 'lit';
import type { Text } from '../text/text.js';
import { buttonRow, iconButton, type Button } from './buttons.js';
import { ICONS } from './icons.js';
import { plainText } from './plain-text.js';

interface Host {
  text: () => Text<'back' | 'myGames'>;
  goBack: () => void;
}

interface Sheet {
  /** The sheet's part name. */
  name: string;
  title: string;
  /** Small buttons beside the title. */
  tools?: unknown;
  /** The screens of "My games", if this is one of them. */
  tabs?: Button[];
  /** With no control in it, the content takes the focus itself, so that keys can scroll it. */
  isText?: boolean;
  content: unknown;
}

/** A dialog that fills the frame and scrolls inside it, so that it never changes the game's size. */
export function renderSheet(host: Host, sheet: Sheet): TemplateResult {
  const { name, title, tools, tabs = [], isText, content } = sheet;
  const [text, hasTabs] = [host.text(), tabs.length > 1];
  return html`<div
    class="sheet"
    part="card ${name}"
    role="dialog"
    aria-label=${title}
    tabindex="-1"
  >
    <div class="heading">
      ${iconButton(ICONS.back, { label: text.get('back'), part: 'back', click: host.goBack })}
      <h2 part="card-title">${plainText(hasTabs ? text.get('myGames') : title)}</h2>
      <div class="tools">${tools}</div>
      ${buttonRow('tabs', hasTabs ? tabs.map((tab) => ({ ...tab, icon: undefined })) : [])}
    </div>
    <div class="content" tabindex=${isText ? 0 : nothing}>${content}</div>
  </div>`;
}
