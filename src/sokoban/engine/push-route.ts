import { BoxPaths } from './box-paths.js';
import { playMoves, type Game } from './game.js';
import { filledCells, offsetsOf } from './level.js';
import { LETTERS } from './lurd.js';
import { walkRoute } from './walk-route.js';

/** One box's journey. With `player`, it ends where that cell can be walked to. */
export interface BoxMove {
  from: number;
  to: number;
  player?: number;
}

/** The moves that make the journey with the fewest pushes, if it can be made. */
export function pushRoute(game: Game, { from, to, player }: BoxMove): string | undefined {
  const { level } = game;
  if (
    walkRoute({ ...game, boxes: game.boxes.filter((cell) => cell !== from) }, from) === undefined
  ) {
    return undefined;
  }
  const filled = filledCells(level, game.boxes);
  const paths = new BoxPaths(level);
  filled[from] = 0;
  paths.splits.study(filled, from);
  const found = paths.cells.subarray(0, paths.explore(filled, from, game.player, false));
  const region = player === undefined ? undefined : paths.splits.regionOf(to, player);
  const last = found.findIndex(
    (cell, place) => cell === to && (region ?? paths.regions[place]) === paths.regions[place],
  );
  if (last < 0) return undefined;

  const cells = [];
  for (let place = last; place; place = paths.previous[place]) cells.push(found[place]);
  let [moved, box] = [{ ...game, lurd: '' }, from];
  for (const cell of cells.reverse()) {
    const push = LETTERS[offsetsOf(level).indexOf(cell - box)];
    moved = playMoves(moved, (walkRoute(moved, 2 * box - cell) ?? '') + push);
    box = cell;
  }
  return moved.lurd;
}
