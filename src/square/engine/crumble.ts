import { FLOOR, type Board } from './board.js';
import { findRoute } from './route.js';
import { scratch } from './scratch.js';

const depthMemory = scratch(Int32Array);
const stackMemory = scratch(Int32Array);
const lowMemory = scratch(Int32Array);
const heldMemory = scratch(Uint8Array);

/** Marks the tiles that others need to reach the finish: Tarjan's articulation points, with no recursion. */
function holdArticulationPoints({ tiles, stride, finish }: Board, held: Uint8Array): void {
  const size = tiles.length;
  // 0 is not yet visited. The void counts as visited, and as deeper than any tile.
  const depths = depthMemory(size);
  for (let cell = 0; cell < size; cell++) depths[cell] = tiles[cell] ? 0 : size;
  // These go by depth: the cell, and the least depth that its finished subtrees touch.
  const stack = stackMemory(size);
  const lows = lowMemory(size);
  let cell = (stack[1] = finish);
  depths[finish] = lows[1] = 1;
  for (let depth = 1; depth;) {
    const right = depths[cell + 1];
    const left = depths[cell - 1];
    const below = depths[cell + stride];
    const above = depths[cell - stride];
    // Along rows first, so that the search walks memory in order.
    const step = !right ? 1 : !left ? -1 : !below ? stride : !above ? -stride : 0;
    if (step) {
      stack[++depth] = cell += step;
      depths[cell] = lows[depth] = depth;
    } else {
      const low = Math.min(lows[depth], right, left, below, above);
      cell = stack[--depth];
      if (low >= depth) held[cell] = 1;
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
