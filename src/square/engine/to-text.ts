import { cellAt, DOOR, FLOOR, SYMBOLS } from './board.js';
import type { Game } from './game.js';

/** The board as level text, with every cell in its original row and column. An open door is floor. */
export function toText(game: Game): string {
  const { level, tiles, stride, enemies, player, doorsOpen } = game;
  const symbols = Array.from(tiles, (tile) => SYMBOLS[tile === DOOR && doorsOpen ? FLOOR : tile]);
  for (const cell of enemies) symbols[cell] = 'e';
  symbols[player] = '@';
  return level.rows
    .map((_, row) => symbols.slice(cellAt(stride, row, 0), cellAt(stride, row + 1, 0)))
    .map((row) => row.join('').trimEnd())
    .join('\n');
}
