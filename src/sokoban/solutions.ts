import { isSolved, playMoves, startGame } from './engine/game.js';
import type { Level } from './engine/level.js';

/** The title of the player's own solution in a download. No other marks a level solved. */
const BEST_SOLUTION = 'Best solution (tile-arcade)';

export const pushesIn = (lurd: string): number => lurd.replace(/[lurd]/g, '').length;

/** The one with fewer moves, and then fewer pushes. */
export function betterSolution(kept: string, other: string): string {
  const saved = kept.length - other.length || pushesIn(kept) - pushesIn(other);
  return saved > 0 ? other : kept;
}

/** The solution that a download of ours gave a level, if it does solve it. */
export function ownSolutionIn(level: Level): string | undefined {
  const written = level.moveLists.find(({ title }) => title === BEST_SOLUTION)?.lurd;
  const moves = written?.replace(/\s/g, '');
  // We write no run lengths, with which a small file could ask for billions of moves.
  if (!moves || /[^lurd]/i.test(moves)) return undefined;
  const game = playMoves(startGame(level), moves);
  return isSolved(game) ? game.lurd : undefined;
}

export function withOwnSolution(level: Level, lurd: string | undefined): Level {
  if (!lurd) return level;
  const others = level.moveLists.filter(({ title }) => title !== BEST_SOLUTION);
  return { ...level, moveLists: [{ title: BEST_SOLUTION, lurd }, ...others] };
}
