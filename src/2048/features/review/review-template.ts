import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Direction } from '../../../shared/core/direction.js';
import { iconButton, textButton, type Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import { progressBar } from '../../../shared/ui/progress-bar.js';
import type { Game } from '../../engine/game.js';
import type { ReviewedMove } from '../../hint/summary.js';
import type { GameText, TextKey } from '../../text/en.js';
import { moveChips, type Chip } from '../../views/move-chips.js';
import type { TileLooks } from '../../views/tile.js';
import { reviewChart } from './chart.js';
import { betterMove, describeMove } from './describe-move.js';
import { isMistake, type ReviewedGame } from './reviewed-game.js';
import type { REVIEW_WORDS } from './words.js';

interface ReviewScreen {
  game: ReviewedGame;
  /** The move on show, and the game just before it. */
  index: number;
  board: Game;
  looks: TileLooks | null;
  text: GameText<typeof REVIEW_WORDS>;
  playFromHere: Button | undefined;
  goTo: (index: number) => void;
  close: () => void;
}

/** A screen reader is told of this many mistakes by number, the last ones. */
const MOST_LISTED = 20;

function chipsFor(
  move: ReviewedMove,
  text: GameText<typeof REVIEW_WORDS>,
): Partial<Record<Direction, Chip>> {
  const better = betterMove(move);
  // A good move may be the very equal of the best.
  const label = text.get(move.grade === 'good' && better === move.best ? 'grade-best' : 'better');
  return {
    [move.direction]: { grade: move.grade, label: text.get('played') },
    ...(better && { [better]: { grade: 'best', label } }),
  };
}

/** It is also the chart's text form. */
function renderLegend(game: ReviewedGame, text: GameText<typeof REVIEW_WORDS>): TemplateResult {
  const { mistakes } = game;
  const blunders = mistakes.filter((index) => game.moves[index]?.grade === 'blunder').length;
  const listed = mistakes.slice(-MOST_LISTED).map((index) => text.number(index + 1));
  return html`<p class="legend" part="chart-text">
    <span class="curve" aria-hidden="true">${text.get('fullness')}</span>
    <span class="mistake">${text.get('mistakeCount', { count: mistakes.length - blunders })}</span>
    <span class="blunder">${text.get('blunderCount', { count: blunders })}</span>
    <span class="announcer"
      >${listed.length ? text.get('mistakesAt', { moves: listed.join('; ') }) : ''}</span
    >
  </p>`;
}

function renderChart({ game, index, text, goTo }: ReviewScreen, sentence: string): TemplateResult {
  const { moves, progress } = game;
  const scrub = ({ target }: Event) => goTo((target as HTMLInputElement).valueAsNumber);
  return html`<div class="chart" part="chart" .style=${`--_at:${(index + 0.5) / moves.length}`}>
      ${guard([game, progress], () => reviewChart(game))}
      <input
        type="range"
        part="scrubber"
        max=${moves.length - 1}
        .value=${String(index)}
        aria-label=${text.get('moves')}
        aria-valuetext=${sentence}
        @input=${scrub}
      />
      ${progress < 1 ? progressBar(text.get('reviewing'), progress) : nothing}
    </div>
    ${guard([game, progress, text], () => renderLegend(game, text))}`;
}

function renderSteps({ game: { moves }, index, text, goTo }: ReviewScreen): TemplateResult {
  const button = (key: TextKey<typeof REVIEW_WORDS>, part: string, icon: string, to: number) =>
    iconButton(icon, {
      label: text.get(key),
      part,
      spent: to < 0 || to >= moves.length,
      click: () => goTo(to),
    });
  const earlier = moves.slice(0, index).map(isMistake).lastIndexOf(true);
  const later = moves.findIndex((move, at) => at > index && isMistake(move));
  return html`<div class="bar transport">
    ${button('previousMistake', 'previous-mistake', ICONS.previousMistake, earlier)}
    ${button('previous', 'previous', ICONS.back, index - 1)}
    ${button('next', 'next', ICONS.onward, index + 1)}
    ${button('nextMistake', 'next-mistake', ICONS.nextMistake, later)}
  </div>`;
}

export function reviewTemplate(screen: ReviewScreen): TemplateResult {
  const { game, index, board, looks, text, playFromHere } = screen;
  const [move, { summary, progress }] = [game.moves[index], game];
  const sentence = move
    ? describeMove(index, move, text)
    : text.get('position', { count: index + 1, total: game.moves.length });
  const title =
    progress < 1
      ? text.get('reviewing')
      : text.get('accuracy', { value: Math.floor(summary.accuracy) });
  const close = { label: text.get('close'), part: 'close', click: screen.close };
  return html`<div class="overlay" part="overlay">
    <div class="replay review" part="review-screen" role="dialog" aria-label=${text.get('review')}>
      <div class="bar">
        <h2 part="card-title accuracy">${title}</h2>
        ${iconButton(ICONS.close, close)}
      </div>
      <board-view
        class="stage"
        .game=${board}
        .looks=${looks}
        .text=${text}
        .marks=${move && moveChips(board, chipsFor(move, text), text)}
      ></board-view>
      <p class="verdict" part="verdict" aria-live="polite">${sentence}</p>
      <div>${renderChart(screen, sentence)}</div>
      <div class="bar steps">
        ${renderSteps(screen)} ${playFromHere && textButton(playFromHere)}
      </div>
    </div>
  </div>`;
}
