import type { Game } from './game.js';
import { filledCells, offsetsOf } from './level.js';
import { LETTERS } from './lurd.js';

/** The shortest walk to a cell that pushes nothing, if there is one. */
export function walkRoute({ level, boxes, player }: Game, target: number): string | undefined {
  const filled = filledCells(level, boxes);
  const offsets = offsetsOf(level);
  const routes = new Map([[player, '']]);
  for (const [cell, route] of routes) {
    if (cell === target) return route;
    offsets.forEach((offset, direction) => {
      const next = cell + offset;
      if (!filled[next] && !routes.has(next)) routes.set(next, route + LETTERS[direction]);
    });
  }
  return undefined;
}
