import type { Direction } from '../../../shared/core/direction.js';
import type { Size } from '../../engine/board.js';
import type { Grade, ReviewedMove } from '../../hint/summary.js';
import type { GameText } from '../../text/en.js';
import { arrows } from '../../views/arrows.js';
import { chanceText, gradeText } from '../../views/ratings.js';
import type { ReviewedGame } from './reviewed-game.js';
import type { REVIEW_WORDS } from './words.js';

export type ReviewText = GameText<typeof REVIEW_WORDS>;

export function titleOf({ moves, summary }: ReviewedGame, index: number, text: ReviewText): string {
  const [move, count] = [moves[index], index + 1];
  if (!move) return text.get('position', { count, total: moves.length });
  const grade = index === summary.turningPoint ? text.get('turningPoint') : gradeText(move, text);
  return text.get('moveGrade', { count, grade });
}

export function describeChance(direction: Direction, chance: number, text: ReviewText): string {
  return text.get('oneChance', { played: text.get(direction), chance: chanceText(chance, text) });
}

/** Why a move was worse, if that is plain to see, and the chances that its grade comes from. */
export function describeMove(move: ReviewedMove, index: number, text: ReviewText): string {
  const { direction, best, chance, bestChance, reason } = move;
  if (!bestChance) return text.get('wasLost', { count: index + 1 });
  if (chance === bestChance) return describeChance(direction, chance, text);
  const chances = text.get('twoChances', {
    played: text.get(direction),
    chance: chanceText(chance, text),
    better: text.get(best),
    bestChance: chanceText(bestChance, text),
  });
  return reason ? `${text.get(`why-${reason}`)} ${chances}` : chances;
}

/** One arrow, since those of two sides would meet in a corner. */
const gradedArrow = (board: Size, direction: Direction, grade: Grade): unknown =>
  arrows(board, direction, grade, 1);

/** The move that was played, and a better one if there is any. */
export function marksOf(board: Size, move: ReviewedMove): unknown {
  const better = move.chance < move.bestChance ? gradedArrow(board, move.best, 'best') : undefined;
  return [gradedArrow(board, move.direction, move.grade), better];
}
