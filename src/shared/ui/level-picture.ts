import { html, svg, type TemplateResult } from 'lit';

export interface Layer {
  /** Counted along the rows from the top left. */
  cells: readonly number[];
  /** Any CSS colour. */
  paint: string;
  shape?: 'square' | 'round';
  /** As a share of a cell. */
  size?: number;
}

/** A small picture of a level, with one path for each layer. */
export function levelPicture(width: number, height: number, layers: Layer[]): TemplateResult {
  const paths = layers.map(({ cells, paint, shape = 'square', size = 1 }) => {
    // A line of no length draws its cap: a square or a dot.
    const dots = cells.map((cell) => `M${cell % width} ${Math.floor(cell / width)}h.01`).join('');
    return svg`<path d=${dots} stroke=${paint} stroke-width=${size} stroke-linecap=${shape} />`;
  });
  return html`<svg viewBox="-.5 -.5 ${width} ${height}" aria-hidden="true">${paths}</svg>`;
}
