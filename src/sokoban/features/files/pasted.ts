import { isSolved, startGame, step } from '../../engine/game.js';
import { isHelped } from '../../engine/history.js';
import type { Level } from '../../engine/level.js';
import { directionOfLetter } from '../../engine/lurd.js';
import type { Model } from '../../types.js';

/** From 0. Nothing if all can be played, up to the one that solves the level. */
export function firstBlockedMove(level: Level, moves: string): number | undefined {
  let game = startGame(level);
  for (let at = 0; at < moves.length; at++) {
    const next = step(game, directionOfLetter(moves[at]));
    if (next === game) return at;
    if (next.pushes > game.pushes && isSolved(next)) break;
    game = next;
  }
  return undefined;
}

/** Moves that are played back count as the player's only if they have made them before, unhelped. */
export function areOwnMoves({ history, progress, index }: Model, moves: string): boolean {
  const own = [isHelped(history) ? '' : history.game.lurd, progress.solution(index) ?? ''];
  return own.some((lurd) => lurd.toLowerCase().startsWith(moves.toLowerCase()));
}
