import { html, nothing, type TemplateResult } from 'lit';
import { plainText } from '../../../shared/ui/plain-text.js';
import type { TileLooks } from '../../views/tile.js';
import { boardBefore } from './board-before.js';
import { describeMove, marksOf, titleOf, type ReviewText } from './describe-move.js';
import type { ReviewedGame } from './reviewed-game.js';

/** The key moments, each with its board and why. A press on one leads to that move. */
export function keyMomentList(
  game: ReviewedGame,
  { looks, text }: { looks: TileLooks | null; text: ReviewText },
  goTo: (index: number) => void,
): TemplateResult {
  const { keyMoments, badLuck } = game.summary;
  const rows = keyMoments.map(({ index }) => {
    const [board, move] = [boardBefore(game, index), game.moves[index]];
    return html`<button type="button" part="button key-moment" @click=${() => goTo(index)}>
      <board-view
        class="stage"
        inert
        .game=${board}
        .looks=${looks}
        .text=${text}
        .marks=${move && marksOf(board, move)}
      ></board-view>
      <span>
        ${plainText(titleOf(game, index, text))}
        <small>${plainText(move && describeMove(move, index, text))}</small>
      </span>
    </button>`;
  });
  const remark = badLuck ? 'badLuck' : game.progress === 1 && !rows.length && 'noMoments';
  return html`<div class="moments" role="group" aria-label=${text.get('keyMoments')}>
    ${remark ? html`<p class="explanation" part="card-text">${plainText(text.get(remark))}</p>` : nothing}
    ${rows}
  </div>`;
}
