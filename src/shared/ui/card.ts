import { html, type TemplateResult } from 'lit';
import type { Button } from './buttons.js';
import { textButton } from './text-button.js';

export interface Card {
  /** Its part name. A card with a `slot` has a slot of this name too. */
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
export function renderCard({
  name,
  title,
  summary,
  result,
  corner,
  buttons,
}: Card): TemplateResult {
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
