import { html, svg, type TemplateResult } from 'lit';
import { WALL, type Level, type Piece } from '../engine/level.js';

const PAINTS = ['#b97f35', '#27984f', '#dd4048', '#4f7fd9'];

/** A small picture of a level's start. */
export function levelPicture({
  width,
  height,
  terrain,
  boxes,
  goals,
  player,
}: Level): TemplateResult {
  // A line of no length draws its cap: a square or a dot.
  const dots = (cells: number[]) =>
    cells.map((cell) => `M${cell % width} ${Math.floor(cell / width)}h.01`).join('');
  const walls = [...terrain].flatMap((ground, cell) => (ground === WALL ? [cell] : []));
  const layer = (pieces: readonly Piece[], shape: string, size: number) =>
    PAINTS.map((paint, index) => {
      const own = pieces.filter(({ color }) => Math.min(color, PAINTS.length - 1) === index);
      const path = dots(own.map(({ cell }) => cell));
      return path && svg`<path class=${shape} stroke=${paint} stroke-width=${size} d=${path} />`;
    });
  return html`<svg viewBox="-.5 -.5 ${width} ${height}" aria-hidden="true">
    <path class="walls" d=${dots(walls)} />
    ${layer(goals, 'round', 0.45)}${layer(boxes, 'square', 0.8)}
    <path class="round" stroke="#e2742b" d=${dots([player])} />
  </svg>`;
}
