import { UNREACHABLE } from '../engine/deadlocks.js';
import type { Puzzle } from './puzzle.js';
import { Regions } from './regions.js';

const MAX_POSITIONS = 60;
const MAX_REMEMBERED = 200_000;

/**
 * Proves that a fenced-off region is a deadlock: even with every other box gone, its fence can be
 * neither opened nor brought to goals.
 */
export class Corrals {
  readonly #puzzle: Puzzle;
  readonly #regions: Regions;
  readonly #filled: Uint8Array;
  readonly #verdicts = new Map<number, boolean>();

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#regions = new Regions(puzzle);
    this.#filled = puzzle.walls.slice();
  }

  /** Looks at the regions beside the box that has just moved to `moved`. */
  anyDead(boxes: number[], names: Int32Array, player: number, moved: number): boolean {
    const { offsets } = this.#puzzle;
    const tried = [0, names[player]];
    for (const offset of offsets) {
      const corral = names[moved + offset];
      if (tried.includes(corral)) continue;
      tried.push(corral);
      const touches = (cell: number) => offsets.some((side) => names[cell + side] === corral);
      const fence = boxes.filter(touches);
      // Boxes that lean on the fence often hold it shut.
      const leans = (cell: number) => offsets.some((side) => fence.includes(cell + side));
      const kept = boxes.map((cell) => (fence.includes(cell) || leans(cell) ? cell : 0));
      if (this.#isDead(kept, player, corral)) return true;
    }
    return false;
  }

  /** Fills the board, finds the player's reach, and gives a 53-bit key. Absent boxes are on cell 0. */
  #enter(boxes: number[], player: number): number {
    const puzzle = this.#puzzle;
    this.#filled.set(puzzle.walls);
    for (const cell of boxes) this.#filled[cell] = 1;
    const at = puzzle.keyAt(puzzle.playerKind, this.#regions.reach(this.#filled, player));
    let [low, high] = [puzzle.keys[at], puzzle.keys[at + 1]];
    for (let box = 0; box < boxes.length; box++) {
      if (!boxes[box]) continue;
      const key = puzzle.keyAt(puzzle.kinds[box], boxes[box]);
      low ^= puzzle.keys[key];
      high ^= puzzle.keys[key + 1];
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }

  #isDead(boxes: number[], player: number, inside: number): boolean {
    const key = this.#enter(boxes, player);
    const dead = this.#verdicts.get(key) ?? !this.#mayOpen(boxes, player, inside);
    if (this.#verdicts.size >= MAX_REMEMBERED) this.#verdicts.clear();
    this.#verdicts.set(key, dead);
    return dead;
  }

  #mayOpen(start: number[], player: number, inside: number): boolean {
    const puzzle = this.#puzzle;
    const { goal, kinds, offsets } = puzzle;
    const filled = this.#filled;
    const { names } = this.#regions;
    const seen = new Set<number>();
    const queue = [{ boxes: start, player }];
    for (const { boxes, player } of queue) {
      const key = this.#enter(boxes, player);
      if (seen.has(key)) continue;
      if (names[inside] || seen.add(key).size > MAX_POSITIONS) return true;
      if (boxes.every((cell, box) => !cell || goal.kindAt[cell] === kinds[box])) return true;
      for (let box = 0; box < boxes.length; box++) {
        const from = boxes[box];
        if (!from) continue;
        filled[from] = 0;
        for (const offset of offsets) {
          const to = from + offset;
          if (filled[to] || !names[from - offset]) continue;
          if (goal.distances[kinds[box]][to] === UNREACHABLE) continue;
          if (puzzle.freezes(filled, kinds[box], to)) continue;
          queue.push({ boxes: boxes.with(box, to), player: from });
        }
        filled[from] = 1;
      }
    }
    return false;
  }
}
