import type { Game } from '../../engine/game.js';
import type { ReviewedGame } from './reviewed-game.js';

const boards = new WeakMap<ReviewedGame, Game[]>();

/** The board before a move. It is the same object each time and has no last move, so a view neither redraws nor animates it. */
export function boardBefore(game: ReviewedGame, index: number): Game {
  const known = boards.get(game) ?? [];
  boards.set(game, known);
  return (known[index] ??= { ...game.replay.gameAfter(index), report: undefined });
}
