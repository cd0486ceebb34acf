import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../shared/core/direction.js';
import { icon, ICONS } from '../../shared/ui/icons.js';
import type { Size } from '../engine/board.js';

/** Where four cells meet, along that side. */
function places({ width, height }: Size, direction: Direction): string[] {
  const line = { up: 1, right: width - 1, down: height - 1, left: 1 }[direction];
  const isAcross = direction === 'up' || direction === 'down';
  return Array.from({ length: (isAcross ? width : height) - 1 }, (_, index) =>
    isAcross ? `--_x:${index + 1};--_y:${line}` : `--_x:${line};--_y:${index + 1}`,
  );
}

/** A board's marks for one direction. `look` is a class, such as a grade. `most` keeps only the middle ones. */
export function arrows(
  size: Size,
  direction: Direction,
  look = '',
  most = Infinity,
): TemplateResult {
  const all = places(size, direction);
  const first = Math.max(0, Math.floor((all.length - most) / 2));
  const arrow = (place: string) =>
    html`<div class="arrow ${direction} ${look}" part="arrow" .style=${place}>
      ${icon(ICONS[direction])}
    </div>`;
  return html`<div class="arrows">${all.slice(first, first + most).map(arrow)}</div>`;
}
