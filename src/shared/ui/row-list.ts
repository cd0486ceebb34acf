import { html, nothing, type TemplateResult } from 'lit';
import type { Text } from '../text/text.js';
import { plainText } from './plain-text.js';

export interface Row {
  /** Part names besides `button`. */
  part: string;
  picture?: unknown;
  title: string;
  /** A small line each. Those that are empty are left out. */
  details: string[];
  isCurrent?: boolean;
  /** The row's item has been removed, and is listed only so that it can be restored. */
  isRemoved?: boolean;
  click: () => unknown;
  /** A small button at its end. */
  extra?: unknown;
}

/** Empty for a time of 0, which is not known. */
export function formatDate(time: number, { locale }: Text<never>): string {
  if (!time) return '';
  return new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

function renderRow(row: Row): TemplateResult {
  const { part, picture, title, details, isCurrent, isRemoved, click, extra } = row;
  return html`<li>
    <button
      type="button"
      part="button ${part}"
      aria-current=${isCurrent || nothing}
      ?disabled=${isRemoved}
      @click=${click}
    >
      ${picture}
      <span class="lines">
        <bdi>${plainText(title)}</bdi>
        ${details.filter(Boolean).map((detail) => html`<small>${plainText(detail)} </small>`)}
      </span>
    </button>
    ${extra}
  </li>`;
}

/** Things to choose from, each a wide button. */
export function renderRows(rows: readonly Row[]): TemplateResult {
  return html`<ul class="rows">
    ${rows.map(renderRow)}
  </ul>`;
}
