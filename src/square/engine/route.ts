import { BUTTON, DOOR, stepsOf, VOID, type Board } from './board.js';
import { scratch } from './scratch.js';

const queueMemory = scratch(Int32Array);
const arrivalMemory = scratch(Uint8Array);

// How a search arrived at a place: these flags, and the direction in the two bits below them.
const REACHED = 4;
const PRESSED = 8;

/** Breadth first. Places past `size` are a second copy of the board, in which a button is down. */
function search(board: Board, byButton: boolean): number[] | undefined {
  const { tiles, player, finish, doorsOpen } = board;
  const size = tiles.length;
  const steps = stepsOf(board.stride);
  const queue = queueMemory(size * 2);
  const arrivals = arrivalMemory(size * 2).fill(0, 0, size * 2);
  const goal = byButton ? finish + size : finish;
  queue[0] = player;
  arrivals[player] = REACHED;
  for (let head = 0, tail = 1; head < tail && !arrivals[goal]; head++) {
    const place = queue[head];
    const copy = place < size ? 0 : size;
    for (let direction = 0; direction < 4; direction++) {
      let next = place + steps[direction];
      const tile = tiles[next - copy];
      if (tile === VOID || (tile === DOOR && !doorsOpen && !copy)) continue;
      const presses = byButton && tile === BUTTON && !copy;
      if (presses) next += size;
      if (arrivals[next]) continue;
      arrivals[next] = REACHED | (presses ? PRESSED : 0) | direction;
      queue[tail++] = next;
    }
  }
  if (!arrivals[goal]) return undefined;
  const route = [];
  for (let place = goal; place !== player;) {
    route.push(place % size);
    place -= steps[arrivals[place] & 3] + (arrivals[place] & PRESSED ? size : 0);
  }
  return route.reverse();
}

/**
 * The protected path, without the player's own cell: one shortest route to the finish, by way of
 * a button while shut doors bar every route.
 */
export function findRoute(board: Board): number[] | undefined {
  return search(board, false) ?? search(board, true);
}
