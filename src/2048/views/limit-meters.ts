import { html, nothing, type TemplateResult } from 'lit';
import { formatSeconds } from '../../shared/text/format-seconds.js';
import { plainText } from '../../shared/ui/plain-text.js';
import type { Game2048State } from '../events.js';
import type { Limits } from '../options.js';
import type { GameText } from '../text/en.js';

/** A meter changes colour once this share of it is left. */
const LOW_SHARE = 0.15;

function meter(part: string, label: string, value: string, share: number): TemplateResult {
  return html`<div
    class="meter ${share <= LOW_SHARE ? 'low' : ''}"
    part="stat ${part}"
    role=${part === 'time-left' ? 'timer' : nothing}
    .style=${`--_share:${share}`}
  >
    <small part="stat-label">${plainText(label)}</small>
    <span part="stat-value" translate="no">${plainText(value)}</span>
  </div>`;
}

/** What is left of each limit, as a number over a bar that runs down. */
export function limitMeters(state: Game2048State, limits: Limits, text: GameText): unknown {
  const { moveLimit, timeLimit } = limits;
  if (!moveLimit && !timeLimit) return nothing;
  const [moves, time] = [state.movesLeft ?? 0, state.timeLeft ?? 0];
  return html`<div class="meters">
    ${moveLimit && meter('moves-left', text.get('movesLeft'), text.number(moves), moves / moveLimit)}
    ${timeLimit && meter('time-left', text.get('timeLeft'), formatSeconds(time, text), time / timeLimit)}
  </div>`;
}
