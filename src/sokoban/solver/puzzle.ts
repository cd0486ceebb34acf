import { nextRandom, randomValue } from '../../shared/core/random.js';
import { boxDistances, isFrozen } from '../engine/deadlocks.js';
import type { Game } from '../engine/game.js';
import { filledCells, FLOOR, offsetsOf, type Level } from '../engine/level.js';

/** Where a search wants the boxes: on the goals going forwards, and where they began going back. */
export interface Target {
  cells: number[];
  /** The kind of box wanted on each cell, or -1. */
  kindAt: Int32Array;
  /** By kind, then by cell. */
  distances: Uint16Array[];
}

/** As much of a 64-bit hash as one number holds. */
const joinWords = (low: number, high: number) => (high >>> 11) * 2 ** 32 + (low >>> 0);

/** A position in the form that searches use. A box's kind is the index of its colour. */
export class Puzzle {
  readonly level: Level;
  readonly size: number;
  readonly offsets: number[];
  /** The steps to the eight cells around one. The first four are the opposites of the rest. */
  readonly ring: number[];
  readonly walls: Uint8Array;
  readonly floor: number[];
  readonly player: number;
  /** Boxes that nobody can reach are left out. */
  readonly kinds: number[];
  readonly start: Target;
  readonly goal: Target;
  /** Whether a box that nobody can reach is off its goal, or a goal there lacks its box. */
  readonly hopeless: boolean;
  /** Two random words for each kind on each cell, and then for the player. */
  readonly keys: Int32Array;
  readonly playerKind: number;

  constructor({ level, boxes, player }: Game) {
    this.level = level;
    this.player = player;
    this.size = level.terrain.length;
    this.offsets = offsetsOf(level);
    const half = [1, level.width - 1, level.width, level.width + 1];
    this.ring = [...half, ...half.map((offset) => -offset)];
    this.walls = filledCells(level);
    this.floor = [...this.walls.keys()].filter((cell) => !this.walls[cell]);

    const all = boxes.map((cell, box) => ({ cell, color: level.boxes[box].color }));
    const [live, goals] = [all, level.goals].map((pieces) =>
      pieces.filter(({ cell }) => level.terrain[cell] === FLOOR).sort((a, b) => a.color - b.color),
    );
    const [walledBoxes, walledGoals] = [all, level.goals].map((pieces) =>
      JSON.stringify(pieces.filter(({ cell }) => level.terrain[cell] !== FLOOR)),
    );
    this.hopeless = walledBoxes !== walledGoals;
    const colors = [...new Set(live.map(({ color }) => color))];
    this.kinds = live.map(({ color }) => colors.indexOf(color));
    this.playerKind = colors.length;
    this.start = this.#target(
      live.map(({ cell }) => cell),
      true,
    );
    this.goal = this.#target(
      goals.map(({ cell }) => cell),
      false,
    );
    let random = 0;
    this.keys = new Int32Array((colors.length + 1) * this.size * 2).map(() =>
      randomValue((random = nextRandom(random))),
    );
  }

  /** The index in `keys` of a kind on a cell. */
  keyAt(kind: number, cell: number): number {
    return (kind * this.size + cell) * 2;
  }

  /** One of the two words of the boxes' hash. A box on cell 0 is left out. */
  hash(boxes: ArrayLike<number>, word: number): number {
    let hash = 0;
    for (let box = 0; box < boxes.length; box++) {
      if (boxes[box]) hash ^= this.keys[this.keyAt(this.kinds[box], boxes[box]) + word];
    }
    return hash;
  }

  /** A 53-bit hash of some boxes and a region. */
  positionKey(boxes: ArrayLike<number>, region: number): number {
    const at = this.keyAt(this.playerKind, region);
    return joinWords(this.hash(boxes, 0) ^ this.keys[at], this.hash(boxes, 1) ^ this.keys[at + 1]);
  }

  /** A 53-bit hash of some cells. */
  cellsKey(cells: number[]): number {
    let [low, high] = [0, 0];
    for (const cell of cells) {
      low ^= this.keys[cell * 2];
      high ^= this.keys[cell * 2 + 1];
    }
    return joinWords(low, high);
  }

  /** Whether a box of this kind, just pushed to `cell`, is stuck off its goal. */
  freezes(filled: Uint8Array, kind: number, cell: number): boolean {
    const { width } = this.level;
    if (!(filled[cell - 1] | filled[cell + 1])) return false;
    if (!(filled[cell - width] | filled[cell + width])) return false;
    return this.goal.kindAt[cell] !== kind && isFrozen(this.level, filled, cell);
  }

  #target(cells: number[], pull: boolean): Target {
    const kindAt = new Int32Array(this.size).fill(-1);
    cells.forEach((cell, box) => (kindAt[cell] = this.kinds[box]));
    const distances = Array.from({ length: this.playerKind }, (_, kind) =>
      boxDistances(
        this.level,
        cells.filter((cell) => kindAt[cell] === kind),
        pull,
      ),
    );
    return { cells, kindAt, distances };
  }
}
