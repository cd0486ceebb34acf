import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../shared/core/direction.js';
import { icon, ICONS } from '../../shared/ui/icons.js';
import type { Size } from '../engine/board.js';
import type { Grade } from '../hint/summary.js';
import type { GameText } from '../text/en.js';

export interface Chip {
  grade: Grade;
  label: string;
  risk?: number;
}

/** Never 0% or 100% for a risk that is neither none nor certain. */
export function riskText(risk: number, text: GameText): string {
  const percent = risk > 0 && risk < 1 ? Math.min(99, Math.round(risk * 100)) : risk * 100;
  return risk && !percent
    ? `<${text.get('percent', { value: 1 })}`
    : text.get('percent', { value: percent });
}

/** A label at each of these sides of the board. They lie on its lines, where they hide least. */
export function moveChips(
  { height }: Size,
  chips: Partial<Record<Direction, Chip>>,
  text: GameText,
): TemplateResult {
  const chip = (direction: Direction) => {
    const { grade, label, risk } = chips[direction] ?? {};
    if (!grade) return html`<span></span>`;
    return html`<span
      class="chip ${grade}"
      part="rating rating-${grade}"
      data-direction=${direction}
    >
      ${icon(ICONS[direction])}
      <bdi
        >${label}
        ${risk ? html`<small>${text.get('risk', { risk: riskText(risk, text) })}</small>` : ''}</bdi
      >
    </span>`;
  };
  // A low board has too few lines between its rows.
  const edge = height > 3 ? 1 : 0.1;
  return html`<div class="assistance" aria-hidden="true">
    <div class="chips" .style=${`--_y:${edge}`}>${chip('up')}</div>
    <div class="chips sides" .style=${`--_y:${Math.floor(height / 2)}`}>
      ${chip('left')}${chip('right')}
    </div>
    <div class="chips" .style=${`--_y:${height - edge}`}>${chip('down')}</div>
  </div>`;
}
