import { FLOOR, offsetsOf, type Level } from './level.js';
import { directionOfLetter, LETTERS } from './lurd.js';

/** A level and the moves played on it. */
export interface Game {
  readonly level: Level;
  readonly player: number;
  /** Where each of the level's boxes is now. */
  readonly boxes: readonly number[];
  /** Every move that counted, with pushes in capitals. */
  readonly lurd: string;
  readonly pushes: number;
}

export function startGame(level: Level): Game {
  const boxes = level.boxes.map(({ cell }) => cell);
  return { level, player: level.player, boxes, lurd: '', pushes: 0 };
}

/** A blocked step gives the same object back. */
export function step(game: Game, direction: number): Game {
  const { level, boxes, lurd, pushes } = game;
  const offset = offsetsOf(level)[direction];
  const player = game.player + offset;
  if (level.terrain[player] !== FLOOR) return game;
  const box = boxes.indexOf(player);
  if (box < 0) return { level, player, boxes, lurd: lurd + LETTERS[direction], pushes };
  const behind = player + offset;
  if (level.terrain[behind] !== FLOOR || boxes.includes(behind)) return game;
  const letter = LETTERS[direction].toUpperCase();
  return { level, player, boxes: boxes.with(box, behind), lurd: lurd + letter, pushes: pushes + 1 };
}

/** Takes back the last move, of which there must be one. */
export function stepBack(game: Game): Game {
  const { level, player, boxes, lurd, pushes } = game;
  const letter = lurd.slice(-1);
  const offset = offsetsOf(level)[directionOfLetter(letter)];
  const walked = { ...game, player: player - offset, lurd: lurd.slice(0, -1) };
  if (LETTERS.includes(letter)) return walked;
  const pulled = boxes.with(boxes.indexOf(player + offset), player);
  return { ...walked, boxes: pulled, pushes: pushes - 1 };
}

export function playMoves(game: Game, moves: string): Game {
  for (const letter of moves) game = step(game, directionOfLetter(letter));
  return game;
}

const goalColorsByLevel = new WeakMap<Level, Map<number, number>>();

/** The colour of the goal at each cell that has one. */
export function goalColors(level: Level): Map<number, number> {
  const colors =
    goalColorsByLevel.get(level) ?? new Map(level.goals.map(({ cell, color }) => [cell, color]));
  goalColorsByLevel.set(level, colors);
  return colors;
}

export function isHome({ level, boxes }: Game, box: number): boolean {
  return goalColors(level).get(boxes[box]) === level.boxes[box].color;
}

export const isSolved = (game: Game): boolean => game.boxes.every((_, box) => isHome(game, box));
