import { html, nothing, type TemplateResult } from 'lit';
import type { Size } from '../../engine/board.js';
import type { GameResult } from './results.js';
import type { GameText, TextKey } from '../../text/en.js';
import { tileName, type TileLooks } from '../../views/tile.js';
import type { STATISTICS_WORDS } from './words.js';

const RECENT_COUNT = 30;

function renderTopTiles(
  results: readonly GameResult[],
  looks: TileLooks | null,
  text: GameText<typeof STATISTICS_WORDS>,
) {
  const ranks = results.map(([, , , rank]) => rank);
  const row = (rank: number) => {
    const count = ranks.filter((each) => each === rank).length;
    const share = count / ranks.length;
    return html`<tr>
      <th scope="row">${tileName(2 ** rank, looks)}</th>
      <td class="share"><i .style=${`width:${share * 100}%`}></i></td>
      <td>${text.number(count)}</td>
      <td>${text.get('percent', { value: Math.round(share * 100) })}</td>
    </tr>`;
  };
  return html`<table part="top-tiles">
    <caption>
      ${text.get('topTiles')}
    </caption>
    ${[...new Set(ranks)].sort((a, b) => b - a).map(row)}
  </table>`;
}

function renderRecent(
  results: readonly GameResult[],
  text: GameText<typeof STATISTICS_WORDS>,
): TemplateResult {
  const scores = results.slice(-RECENT_COUNT).map(([, , score]) => score);
  const [title, most] = [text.get('recentScores'), Math.max(1, ...scores)];
  return html`<p aria-hidden="true">${title}</p>
    <div
      class="scores"
      part="score-chart"
      role="img"
      aria-label="${title}: ${scores.map(text.number).join('; ')}"
    >
      ${scores.map((score) => html`<i title=${text.number(score)} .style=${`height:${(score / most) * 100}%`}></i>`)}
    </div>`;
}

/** The statistics of one board size. `results` come oldest first. */
export function sizeSection(
  { size, best, results }: { size: Size; best: number; results: readonly GameResult[] },
  looks: TileLooks | null,
  text: GameText<typeof STATISTICS_WORDS>,
): TemplateResult {
  const total = results.reduce((sum, [, , score]) => sum + score, 0);
  const title = `${text.number(size.width)}×${text.number(size.height)}`;
  const counter = (key: TextKey<typeof STATISTICS_WORDS>, value: number) =>
    html`<li><small>${text.get(key)}</small> <b>${text.number(value)}</b></li>`;
  return html`<section class="size" part="size-statistics">
    <h3><bdi dir="ltr">${title}</bdi></h3>
    <ul>
      ${counter('games', results.length)} ${counter('best', best)}
      ${counter('mean', Math.round(total / (results.length || 1)))}
    </ul>
    ${results.length ? [renderTopTiles(results, looks, text), renderRecent(results, text)] : nothing}
  </section>`;
}
