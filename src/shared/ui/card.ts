import { html, type TemplateResult } from 'lit';
import { buttonRow, type Button } from './buttons.js';
import { plainText } from './plain-text.js';

export interface Card {
  /** The card's part name. `won` and `over` are results, whose content the page may replace by a slot. */
  name: 'home' | 'rest' | 'invitation' | 'won' | 'over';
  title: string;
  summary?: string;
  /** A line under the summary. */
  note?: { part: string; text: string };
  /** Small buttons for its top corner. */
  corners?: unknown;
  /** Of those that are there, the first is the main one, the next comes second, and the others are quiet. */
  buttons: (Button | undefined)[];
  /** The menu's list. */
  entries?: (Button | undefined)[];
}

/** A small dialog. A menu lies over the board, and a result takes the status bar's place. */
export function renderCard(card: Card): TemplateResult {
  const { name, title, summary, note, corners, entries = [] } = card;
  const isResult = name === 'won' || name === 'over';
  const content = html`<h2 part="card-title">${plainText(title)}</h2>
    <p part="card-text">${plainText(summary)}</p>
    ${note && html`<p class="note" part=${note.part}>${plainText(note.text)}</p>`}`;
  const [main, second, ...quiet] = card.buttons.filter((button) => button !== undefined);
  return html`<div class="overlay behind-${name} ${isResult ? 'behind-result' : ''}" part="overlay">
    <div
      class="card ${corners ? 'with-corners' : ''}"
      part="card ${name}${isResult ? ' result' : ''}"
      role="dialog"
      aria-label=${title}
      tabindex="-1"
    >
      ${isResult ? html`<slot name=${name}>${content}</slot>` : content}
      ${buttonRow('actions', [main && { ...main, part: `primary ${main.part}` }, second])}
      ${buttonRow('quiet', quiet)} ${buttonRow('entries', entries)}
      <div class="corners">${corners}</div>
    </div>
  </div>`;
}
