import { html, type TemplateResult } from 'lit';
import { icon, ICONS } from '../../shared/ui/icons.js';
import { plainText } from '../../shared/ui/plain-text.js';
import type { Ratings } from '../hint/rater.js';
import type { Rating } from '../hint/summary.js';
import type { GameText } from '../text/en.js';

/** As on the arrow pad. */
const ORDER = ['left', 'up', 'down', 'right'] as const;

export const chanceText = (chance: number, text: GameText): string =>
  text.get('percent', { value: Math.round(chance * 100) });

/** Where no move has a chance, "Good" would be a mockery. */
export function gradeText({ grade, chance }: Rating, text: GameText): string {
  return text.get(
    !chance && (grade === 'best' || grade === 'good') ? 'grade-lost' : `grade-${grade}`,
  );
}

/** Each move's chance and grade in a row, where a blocked move leaves a gap. */
export function ratingsRow(ratings: Ratings | undefined, text: GameText): TemplateResult {
  const chips = ORDER.map((direction) => {
    const rating = ratings?.[direction];
    if (!rating) return html`<span></span>`;
    const { grade, chance } = rating;
    return html`<span
      class="rating ${grade}"
      part="rating rating-${grade}"
      data-direction=${direction}
      title=${text.get('chance')}
    >
      ${icon(ICONS[direction])} ${plainText(chanceText(chance, text))}
      <small>${plainText(gradeText(rating, text))}</small>
    </span>`;
  });
  return html`<div class="ratings" aria-hidden="true">${chips}</div>`;
}
