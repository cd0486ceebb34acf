import { isSolved, playMoves, startGame } from './game.js';
import { withoutColors, type Level } from './level.js';
import { readMoves } from './read-moves.js';

export interface PlayResult {
  solved: boolean;
  moves: number;
  pushes: number;
}

/** Plays LURD from the start of a level. A blocked step does nothing. */
export function play(
  level: Level,
  lurd: string,
  options: { ignoreColors?: boolean } = {},
): PlayResult {
  const start = startGame(options.ignoreColors ? withoutColors(level) : level);
  const game = playMoves(start, readMoves(lurd));
  return { solved: isSolved(game), moves: game.lurd.length, pushes: game.pushes };
}
