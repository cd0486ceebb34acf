import { html, type TemplateResult } from 'lit';
import { iconButton, textButton } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import type { ReviewText } from './describe-move.js';
import { isMistake, type ReviewedGame } from './reviewed-game.js';

/** The buttons that go from the move at `index` to its neighbours, and to the nearest mistakes. */
export function moveSteps(
  { moves }: ReviewedGame,
  { index, text }: { index: number; text: ReviewText },
  goTo: (index: number) => void,
): TemplateResult {
  const step = (key: Parameters<ReviewText['get']>[0], part: string, to: number) => ({
    label: text.get(key),
    part,
    spent: to < 0 || to >= moves.length,
    click: () => goTo(to),
  });
  const earlier = moves.slice(0, index).map(isMistake).lastIndexOf(true);
  const later = moves.findIndex((move, at) => at > index && isMistake(move));
  return html`<div class="steps transport">
    ${textButton(step('previousMistake', 'previous-mistake', earlier))}
    ${iconButton(ICONS.back, step('previous', 'previous', index - 1))}
    ${iconButton(ICONS.onward, step('next', 'next', index + 1))}
    ${textButton(step('nextMistake', 'next-mistake', later))}
  </div>`;
}
