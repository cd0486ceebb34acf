// The direct method, for the tests and the benchmark. It shares no code with the engine.

const [VOID, FLOOR, BUTTON, DOOR] = [0, 1, 3, 4];
const DIRECTIONS = ['up', 'right', 'down', 'left'];

export const neighbours = ({ stride }, cell) => [cell - stride, cell + 1, cell + stride, cell - 1];

export const isEdge = (game, cell) =>
  neighbours(game, cell).some((next) => game.tiles[next] === VOID);

/** Breadth first, on typed arrays and with an early end, so that it is a fair rival. */
export function distance({ tiles, stride }, from, to, { without = -1, doorsOpen = true } = {}) {
  const steps = [-stride, 1, stride, -1];
  const reachedIn = new Int32Array(tiles.length);
  const queue = [from];
  reachedIn[from] = 1;
  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head];
    if (cell === to) return reachedIn[cell] - 1;
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + steps[direction];
      if (reachedIn[next] || tiles[next] === VOID || next === without) continue;
      if (tiles[next] === DOOR && !doorsOpen) continue;
      reachedIn[next] = reachedIn[cell] + 1;
      queue.push(next);
    }
  }
  return Infinity;
}

/** The length of the player's shortest route, by way of a button if shut doors bar every other. */
export function routeLength(game) {
  const { player, finish, doorsOpen, tiles } = game;
  const direct = distance(game, player, finish, { doorsOpen });
  if (direct < Infinity) return direct;
  const buttons = [...tiles.keys()].filter((cell) => tiles[cell] === BUTTON);
  const byWayOf = (button) =>
    distance(game, player, button, { doorsOpen }) + distance(game, button, finish);
  return Math.min(...buttons.map(byWayOf));
}

/** A path search from each neighbour of each edge tile. Any shortest `route` may be the protected one. */
export function referenceLooseTiles(game, route) {
  const { tiles, finish, player, enemies } = game;
  const kept = new Set([player, ...enemies, ...route]);
  const othersReachFinish = (without) =>
    neighbours(game, without).every(
      (next) => tiles[next] === VOID || distance(game, next, finish, { without }) < Infinity,
    );
  return [...tiles.keys()].filter(
    (cell) =>
      tiles[cell] === FLOOR && !kept.has(cell) && isEdge(game, cell) && othersReachFinish(cell),
  );
}

/** The end of a game played along the shortest route, with no regard for enemies. */
export function walkStraight(game, { move, findRoute }) {
  while (game.status === 'playing') {
    game = move(game, DIRECTIONS[neighbours(game, game.player).indexOf(findRoute(game)[0])]);
  }
  return game;
}
