import { html, type TemplateResult } from 'lit';
import { iconButton, type Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import { plainText } from '../../../shared/ui/plain-text.js';
import type { ReviewText } from './describe-move.js';

/** One of the review's three pages: the key moments, all moves, or practice. */
export interface ReviewPage {
  title: string;
  /** The list, or a board. */
  main: unknown;
  verdict?: { title: string; sentence: string };
  chart?: unknown;
  buttons: unknown;
}

/** One template for all pages, so that a drag along the chart goes on when it turns the page. */
export function reviewTemplate(
  { title, main, verdict, chart, buttons }: ReviewPage,
  { back, close }: { back?: Button; close: Button },
  text: ReviewText,
): TemplateResult {
  return html`<div class="overlay" part="overlay">
    <div class="replay review" part="review-screen" role="dialog" aria-label=${text.get('review')}>
      <div class="bar">
        ${back && iconButton(ICONS.back, back)}
        <h2 part="card-title accuracy">${plainText(title)}</h2>
        ${iconButton(ICONS.close, close)}
      </div>
      ${main}
      <p class="verdict" part="verdict" aria-live="polite" ?hidden=${!verdict}>
        <b>${plainText(verdict?.title)}</b> ${plainText(verdict?.sentence)}
      </p>
      <div>${chart} ${buttons}</div>
    </div>
  </div>`;
}
