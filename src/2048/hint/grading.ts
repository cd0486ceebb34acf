// What a chance means, and the grade that follows from it. The first file imports this.
import type { Size } from '../engine/board.js';

export type Grade = 'best' | 'good' | 'mistake' | 'blunder';

/** The points of chance that a move must give up to be a mistake. */
export const MISTAKE_POINTS = 10;
const BLUNDER_POINTS = 25;
const HORIZON = 40;

/** A chance is that of lasting this many more moves. A whole game on a tiny board is too short for 40. */
export function horizonFor({ width, height }: Size): number {
  return Math.min(HORIZON, Math.floor((width * height) ** 2 / 2));
}

/** In whole percentage points, so that no rounding can set a grade against the numbers on show. */
export function pointsLost(move: { chance: number; bestChance: number }): number {
  return Math.round(100 * (move.bestChance - move.chance));
}

/** The grade of a move that is not the best one. */
export function gradeOf(chance: number, bestChance: number): Exclude<Grade, 'best'> {
  const points = pointsLost({ chance, bestChance });
  if (points >= BLUNDER_POINTS) return 'blunder';
  // Giving up three quarters of the chance is a mistake, however slim that chance was.
  const isLastHope = points > 0 && 4 * chance <= bestChance;
  return points >= MISTAKE_POINTS || isLastHope ? 'mistake' : 'good';
}
