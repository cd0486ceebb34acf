import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { plainText } from '../../../shared/ui/plain-text.js';
import { progressBar } from '../../../shared/ui/progress-bar.js';
import { describeMove, titleOf, type ReviewText } from './describe-move.js';
import type { ReviewedGame } from './reviewed-game.js';

const MOST_COLUMNS = 120;
/** In the chart's own units. The marks have a band of their own below the curve. */
const [CURVE_HEIGHT, HEIGHT] = [28, 40];
const MARK_HEIGHTS = { mistake: 5, blunder: 10 };
/** A screen reader is told of this many mistakes by number, the last ones. */
const MOST_LISTED = 20;

/** The chance through the game, over a mark for each mistake and a taller one for each blunder. */
function drawing({ moves }: ReviewedGame): TemplateResult {
  const columns = Math.min(moves.length, MOST_COLUMNS);
  const span = moves.length / columns;
  const steps = Array.from({ length: columns }, (_, column) => {
    // The least of a column, so that no close call is averaged away.
    const chances = moves
      .slice(column * span, (column + 1) * span)
      .map((move) => move?.chance ?? 0);
    return `V${CURVE_HEIGHT * (1 - Math.min(...chances))}h${span}`;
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
    <path class="curve" d="M0 ${CURVE_HEIGHT}${steps.join('')}V${CURVE_HEIGHT}z" />
    ${marks('mistake')} ${marks('blunder')}
  </svg>`;
}

/** The chart's legend, which is also its text for a screen reader. */
function legend({ mistakes, moves }: ReviewedGame, text: ReviewText): TemplateResult {
  const blunders = mistakes.filter((index) => moves[index]?.grade === 'blunder').length;
  const listed = mistakes.slice(-MOST_LISTED).map((index) => text.number(index + 1));
  return html`<p class="legend" part="chart-text">
    <span class="curve" aria-hidden="true">${text.get('chance')}</span>
    <span class="mistake"
      >${plainText(text.get('mistakeCount', { count: mistakes.length - blunders }))}</span
    >
    <span class="blunder">${plainText(text.get('blunderCount', { count: blunders }))}</span>
    <span class="announcer"
      >${listed.length ? text.get('mistakesAt', { moves: listed.join('; ') }) : ''}</span
    >
  </p>`;
}

/** The chart is also the slider that goes to a move. It has its legend only where `hasLegend` leaves room. */
export function reviewChart(
  game: ReviewedGame,
  { index, text, hasLegend }: { index: number; text: ReviewText; hasLegend: boolean },
  goTo: (index: number) => void,
): TemplateResult {
  const { moves, progress } = game;
  const move = moves[index];
  const scrub = ({ target }: Event) => goTo((target as HTMLInputElement).valueAsNumber);
  return html`<div class="chart" part="chart" .style=${`--_at:${(index + 0.5) / moves.length}`}>
      ${guard([game, progress], () => drawing(game))}
      <input
        type="range"
        part="scrubber"
        max=${moves.length - 1}
        .value=${String(index)}
        aria-label=${text.get('moves')}
        aria-valuetext="${titleOf(game, index, text)} ${move ? describeMove(move, index, text) : ''}"
        @input=${scrub}
      />
      ${progress < 1 ? progressBar(text.get('reviewing'), progress) : nothing}
    </div>
    ${hasLegend ? guard([game, progress, text], () => legend(game, text)) : nothing}`;
}
