import type { Direction } from '../../../shared/core/direction.js';
import type { RatedMove } from '../../hint/summary.js';
import type { GameText } from '../../text/en.js';
import { riskText } from '../../views/move-chips.js';
import type { REVIEW_WORDS } from './words.js';

/** A difference that whole percentages can show. */
const NOTABLE_RISK = 0.01;

const wasRisky = ({ risk, safestRisk }: RatedMove) => risk - safestRisk >= NOTABLE_RISK;

/** The move to hold against the one that was played, if there is any. */
export function betterMove(move: RatedMove): Direction | undefined {
  if (wasRisky(move)) return move.safest;
  return move.grade === 'best' ? undefined : move.best;
}

/** One plain sentence on the move at this index. */
export function describeMove(
  index: number,
  move: RatedMove,
  text: GameText<typeof REVIEW_WORDS>,
): string {
  const values = {
    count: index + 1,
    played: text.get(move.direction).toLocaleLowerCase(text.language),
    better: text.get(betterMove(move) ?? move.best),
    risk: riskText(move.risk, text),
    safeRisk: riskText(move.safestRisk, text),
  };
  if (wasRisky(move)) return text.get(move.safestRisk ? 'wasRiskier' : 'wasRisky', values);
  if (move.risk === 1) return text.get('wasLost', values);
  return text.get(`was-${move.grade}`, values);
}
