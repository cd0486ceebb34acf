import { html, type TemplateResult } from 'lit';
import { addStyles } from './add-styles.js';
import type { Button } from './buttons.js';
import { cardStyles } from './card.styles.js';
import { primaryButtonStyles } from './primary.styles.js';
import { textButton } from './text-button.js';

export interface Card {
  /** Its part name. A result has a slot of this name too. */
  name: string;
  title: string;
  summary?: string;
  /** Whether it ends a game, in which case the page may replace its content. */
  result?: boolean;
  /** A small button in the corner. */
  corner?: unknown;
  /** The first is the main one. */
  buttons: Button[];
}

/** A small dialog over the game. */
export function renderCard(game: Element, card: Card): TemplateResult {
  const { name, title, summary, result, corner, buttons } = card;
  addStyles(game, cardStyles, primaryButtonStyles);
  const content = html`<h2 part="card-title">${title}</h2>
    <p part="card-text">${summary}</p>`;
  const actions = buttons.map((button, index) =>
    textButton(index ? button : { ...button, part: `primary ${button.part}` }),
  );
  return html`<div class="overlay" part="overlay">
    <div
      class="card"
      part="card ${name}${result ? ' result' : ''}"
      role="dialog"
      aria-label=${title}
      tabindex="-1"
    >
      ${result ? html`<slot name=${name}>${content}</slot>` : content}
      <div class="actions">${actions}</div>
      <div class="corner">${corner}</div>
    </div>
  </div>`;
}
