import { FLOOR, type Board } from './board.js';
import { findRoute } from './route.js';
import { scratch } from './scratch.js';

const depthMemory = scratch(Int32Array);
const stackMemory = scratch(Int32Array);
const lowMemory = scratch(Int32Array);
const triedMemory = scratch(Uint8Array);
const heldMemory = scratch(Uint8Array);

/** Marks the tiles that others need to reach the finish: Tarjan's articulation points, with no recursion. */
function holdArticulationPoints({ tiles, stride, finish }: Board, held: Uint8Array): void {
  const size = tiles.length;
  // Along rows first, so that the search walks memory in order.
  const steps = [1, -1, stride, -stride];
  const depths = depthMemory(size).fill(0, 0, size);
  // These go by depth: the cell, the least depth that its subtree touches, and the steps tried.
  const stack = stackMemory(size);
  const lows = lowMemory(size);
  const tried = triedMemory(size);
  stack[1] = finish;
  depths[finish] = lows[1] = 1;
  tried[1] = 0;
  for (let depth = 1; depth;) {
    const cell = stack[depth];
    let low = lows[depth];
    let step = tried[depth];
    let child = 0;
    while (step < 4 && !child) {
      const next = cell + steps[step++];
      if (!tiles[next]) continue;
      if (!depths[next]) child = next;
      else if (depths[next] < low) low = depths[next];
    }
    if (child) {
      lows[depth] = low;
      tried[depth++] = step;
      stack[depth] = child;
      depths[child] = lows[depth] = depth;
      tried[depth] = 0;
    } else if (--depth) {
      if (low >= depth) held[stack[depth]] = 1;
      else if (low < lows[depth]) lows[depth] = low;
    }
  }
}

/** The tiles that may fall, in reading order. It takes time linear in the size of the board. */
export function looseTiles(board: Board): number[] {
  const { tiles, stride } = board;
  const size = tiles.length;
  const held = heldMemory(size).fill(0, 0, size);
  holdArticulationPoints(board, held);
  for (const cell of findRoute(board) ?? []) held[cell] = 1;
  for (const cell of board.enemies) held[cell] = 1;
  held[board.player] = 1;
  const loose = [];
  for (let cell = stride; cell < size - stride; cell++) {
    if (tiles[cell] !== FLOOR || held[cell]) continue;
    const inland =
      tiles[cell - 1] && tiles[cell + 1] && tiles[cell - stride] && tiles[cell + stride];
    if (!inland) loose.push(cell);
  }
  return loose;
}
