import { html, svg, type TemplateResult } from 'lit';
import type { ReviewedGame } from './reviewed-game.js';

const MOST_COLUMNS = 80;
/** In the chart's own units. The marks have a band of their own below the curve. */
const [CURVE_HEIGHT, HEIGHT] = [26, 40];
const MARK_HEIGHTS = { mistake: 5, blunder: 12 };

/** The chance through the game, over a mark for each mistake and a taller one for each blunder. */
export function reviewChart({ moves }: ReviewedGame): TemplateResult {
  const columns = Math.min(moves.length, MOST_COLUMNS);
  const span = moves.length / columns;
  const curve = Array.from({ length: columns }, (_, column) => {
    const rated = moves.slice(column * span, (column + 1) * span).flatMap((move) => move?.chance ?? []);
    const mean = rated.reduce((sum, share) => sum + share, 0) / (rated.length || 1);
    const y = CURVE_HEIGHT * (1 - mean);
    return `L${(column + 0.5) * span} ${y}`;
  });
  const marks = (grade: keyof typeof MARK_HEIGHTS) => {
    const strokes = moves.flatMap((move, index) =>
      move?.grade === grade ? `M${index + 0.5} ${HEIGHT}v-${MARK_HEIGHTS[grade]}` : [],
    );
    return svg`<path class="marks ${grade}" d=${strokes.join('')} />`;
  };
  return html`<svg
    viewBox="0 0 ${moves.length} ${HEIGHT}"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <path class="curve" d="M0 ${CURVE_HEIGHT}${curve.join('')}H${moves.length}V${CURVE_HEIGHT}z" />
    ${marks('mistake')} ${marks('blunder')}
  </svg>`;
}
