import { levelOf } from '../support.js';

/** An 8 × 7 room with walls and three or four boxes, some on goals, in up to two colours. */
export function crowdedLevel(below) {
  const cells = Array.from({ length: 30 }, () => (below(4) ? ' ' : '#'));
  const free = [...cells.keys()];
  const home = below(2);
  const away = 3 + below(2) - home;
  for (const symbol of `${'*'.repeat(home)}${'$.'.repeat(away)}@`) {
    const inner = free.filter((cell) => cell > 5 && cell < 24 && (cell + 1) % 6 > 1);
    const choices = symbol === '$' ? inner : free;
    cells[free.splice(free.indexOf(choices[below(choices.length)]), 1)[0]] = symbol;
  }
  const rows = cells.join('').match(/.{6}/g);
  const colors = below(3) ? '' : '\nboxorder: 1\ngoalorder: 1';
  return levelOf(['8#', ...rows.map((row) => `#${row}#`), '8#'].join('\n') + colors);
}

/** Marks with 1 each cell that the player can walk to. */
function walkable({ walls, offsets }, { boxes, player }) {
  const reached = new Array(walls.length).fill(0);
  const queue = [player];
  reached[player] = 1;
  for (const cell of queue) {
    for (const offset of offsets) {
      const next = cell + offset;
      if (reached[next] || walls[next] || boxes.includes(next)) continue;
      reached[next] = 1;
      queue.push(next);
    }
  }
  return reached;
}

export function nameOf(puzzle, position) {
  const boxes = [...position.boxes].map((cell, box) => `${puzzle.kinds[box]}:${cell}`);
  return `${walkable(puzzle, position).indexOf(1)} ${boxes.sort()}`;
}

/** Every position that one push, or one pull, leads to. Nothing is pruned. */
export function stepsFrom(puzzle, position, pull) {
  const { boxes } = position;
  const reached = walkable(puzzle, position);
  const isFree = (cell) => !puzzle.walls[cell] && !boxes.includes(cell);
  return [...boxes].flatMap((from, box) =>
    puzzle.offsets.flatMap((offset) => {
      const to = from + offset;
      const player = pull ? to + offset : from;
      const legal = isFree(to) && (pull ? reached[to] && isFree(player) : reached[from - offset]);
      return legal ? [{ boxes: boxes.with(box, to), player, box }] : [];
    }),
  );
}

/** By name: every position from which a course can be finished, and in how many steps. Nothing past `limit`. */
export function winnable({ puzzle, pull, target }, limit = Infinity) {
  const boxes = Uint16Array.from(target.cells);
  const players = pull ? [puzzle.player] : puzzle.floor.filter((cell) => !boxes.includes(cell));
  const found = new Map();
  const add = (position, steps) => {
    const name = nameOf(puzzle, position);
    if (!found.has(name)) found.set(name, { ...position, steps });
  };
  for (const player of players) add({ boxes, player }, 0);
  for (const position of found.values()) {
    for (const before of stepsFrom(puzzle, position, !pull)) add(before, position.steps + 1);
    if (found.size > limit) return undefined;
  }
  return found;
}
