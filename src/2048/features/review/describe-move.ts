import type { Direction } from '../../../shared/core/direction.js';
import type { ReviewedMove } from '../../hint/summary.js';
import type { GameText } from '../../text/en.js';
import { riskText } from '../../views/move-chips.js';
import type { REVIEW_WORDS } from './words.js';

/** The move to hold against the one that was played, if there is any. */
export function betterMove(move: ReviewedMove): Direction | undefined {
  return move.grade === 'best' ? undefined : move.best;
}

/** One plain sentence on the move at this index. */
export function describeMove(
  index: number,
  move: ReviewedMove,
  text: GameText<typeof REVIEW_WORDS>,
): string {
  const values = {
    count: index + 1,
    played: text.get(move.direction).toLocaleLowerCase(text.language),
    better: text.get(betterMove(move) ?? move.best),
    risk: riskText(move.risk, text),
  };
  if (!move.bestChance) return text.get('wasLost', values);
  return text.get(`was-${move.grade}`, values);
}
