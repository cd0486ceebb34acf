import { DEFAULT_SIZE } from './board.js';
import { isSize } from './checks.js';
import { deal, DEFAULT_FOUR_CHANCE, type Game, type GameOptions } from './game.js';

export function checkRules(options: GameOptions): void {
  const { width = DEFAULT_SIZE, height = DEFAULT_SIZE, fourChance = 0 } = options;
  if (!isSize(width) || !isSize(height)) throw new RangeError('Width and height are 2 to 8.');
  if (!(fourChance >= 0 && fourChance <= 1)) throw new RangeError('fourChance is 0 to 1.');
}

export function newGame(options: GameOptions = {}): Game {
  checkRules(options);
  const { width = DEFAULT_SIZE, height = DEFAULT_SIZE, fourChance = DEFAULT_FOUR_CHANCE } = options;
  return deal({ width, height }, fourChance, options.seed);
}
