import { isHome, type Game } from './game.js';
import { filledCells, FLOOR, offsetsOf, type Level } from './level.js';

export const UNREACHABLE = 0xffff;

/** The pushes that a lone box needs from each cell to the nearest target, or with `pull` the pulls. */
export function boxDistances(level: Level, targets: number[], pull = false): Uint16Array {
  const { terrain } = level;
  const distances = new Uint16Array(terrain.length).fill(UNREACHABLE);
  const offsets = offsetsOf(level);
  const queue = [...targets];
  for (const cell of queue) distances[cell] = 0;
  for (const cell of queue) {
    for (const offset of offsets) {
      const from = cell + offset;
      const player = pull ? cell - offset : from + offset;
      if (terrain[from] !== FLOOR || terrain[player] !== FLOOR) continue;
      if (distances[from] !== UNREACHABLE) continue;
      distances[from] = distances[cell] + 1;
      queue.push(from);
    }
  }
  return distances;
}

/** Longer chains of boxes are given the benefit of the doubt, which bounds the work. */
const MAX_FREEZE_STEPS = 200;
let stepsLeft = 0;

/** `held` are the boxes that are being asked about, which count as walls. */
function frozenWith(terrain: string, width: number, filled: Uint8Array, held: number[]): boolean {
  const cell = held[held.length - 1];
  if (stepsLeft-- <= 0) return false;
  for (let axis = 0; axis < 2; axis++) {
    const offset = axis ? width : 1;
    const a = cell - offset;
    const b = cell + offset;
    if (terrain[a] !== FLOOR || terrain[b] !== FLOOR) continue;
    if (held.includes(a) || held.includes(b)) continue;
    if (filled[a] && frozenWith(terrain, width, filled, [...held, a])) continue;
    if (filled[b] && frozenWith(terrain, width, filled, [...held, b])) continue;
    return false;
  }
  return true;
}

/** Whether walls and other such boxes hold the box at `cell` for ever. */
export function isFrozen({ terrain, width }: Level, filled: Uint8Array, cell: number): boolean {
  stepsLeft = MAX_FREEZE_STEPS;
  return frozenWith(terrain, width, filled, [cell]);
}

const distancesByLevel = new WeakMap<Level, Map<number, Uint16Array>>();
/** Past this many colours, the rest are checked against every goal, to bound the memory. */
const MAX_COLOR_MAPS = 32;

function goalDistances(level: Level, color: number): Uint16Array {
  const known = distancesByLevel.get(level) ?? new Map<number, Uint16Array>();
  const key = known.has(color) || known.size < MAX_COLOR_MAPS ? color : -1;
  const goals = () => level.goals.filter((goal) => key < 0 || goal.color === key);
  const distances =
    known.get(key) ??
    boxDistances(
      level,
      goals().map(({ cell }) => cell),
    );
  distancesByLevel.set(level, known.set(key, distances));
  return distances;
}

/** For each box, whether it plainly can no longer reach a goal of its colour. */
export function stuckBoxes(game: Game): boolean[] {
  const { level, boxes } = game;
  const filled = filledCells(level, boxes);
  return boxes.map(
    (cell, box) =>
      !isHome(game, box) &&
      (goalDistances(level, level.boxes[box].color)[cell] === UNREACHABLE ||
        isFrozen(level, filled, cell)),
  );
}
