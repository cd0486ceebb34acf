import { BUTTON, DOOR, FLOOR, stepsOf, type Board } from './board.js';
import { scratch } from './scratch.js';

const queueMemory = scratch(Int32Array);
const placeMemory = scratch(Uint8Array);

// A place holds its tile until it is reached. Then it holds these flags, and the direction of arrival.
const REACHED = 8;
const PRESSED = 4;

const IS_NEW = new Uint8Array(REACHED * 2).fill(1, FLOOR, REACHED);

/** Breadth first. Places past `size` are a second copy of the board, in which a button is down. */
function search(board: Board, byButton: boolean): number[] | undefined {
  const { tiles, stride, player, finish, doorsOpen } = board;
  const size = tiles.length;
  const steps = stepsOf(stride);
  const queue = queueMemory(size * 2);
  const places = placeMemory(size * 2);
  const goal = byButton ? finish + size : finish;
  places.set(tiles);
  if (byButton) places.set(tiles, size);
  queue[0] = player;
  places[player] = REACHED;
  for (let head = 0, tail = 1; head < tail && places[goal] < REACHED; head++) {
    const from = queue[head];
    // One bit for each neighbour that is a tile and has not been reached.
    let open =
      IS_NEW[places[from - stride]] |
      (IS_NEW[places[from + 1]] << 1) |
      (IS_NEW[places[from + stride]] << 2) |
      (IS_NEW[places[from - 1]] << 3);
    for (; open; open &= open - 1) {
      let arrival = 31 - Math.clz32(open & -open);
      let place = from + steps[arrival];
      const tile = places[place];
      if (tile !== FLOOR && place < size) {
        if (tile === DOOR && !doorsOpen) continue;
        if (tile === BUTTON && byButton) {
          place += size;
          arrival |= PRESSED;
          if (places[place] >= REACHED) continue;
        }
      }
      places[place] = REACHED | arrival;
      queue[tail++] = place;
    }
  }
  if (places[goal] < REACHED) return undefined;
  const route = [];
  for (let place = goal; place !== player;) {
    route.push(place % size);
    place -= steps[places[place] & 3] + (places[place] & PRESSED ? size : 0);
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
