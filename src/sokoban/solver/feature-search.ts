import type { BoxPaths } from '../engine/box-paths.js';
import type { BoxMove } from '../engine/push-route.js';
import { Corrals } from './corrals.js';
import { Frontier } from './frontier.js';
import type { Positions } from './positions.js';
import { Progress } from './progress.js';
import type { Puzzle, Target } from './puzzle.js';
import { Regions } from './regions.js';

/** Room for the regions in a cell's number, and for the tie-break in a cost. */
const REGION_RANGE = 64;
const TIE_RANGE = 2 ** 18;
const MAX_WEIGHT = 2 ** 12 - 1;

/**
 * One direction of the search. A move takes one box any distance. Positions are sorted into cells by
 * boxes packed and by regions, so that progress of either kind gets its share of the time.
 */
export class FeatureSearch {
  readonly #puzzle: Puzzle;
  readonly #positions: Positions;
  readonly #paths: BoxPaths;
  readonly #pull: boolean;
  readonly #origin: Target;
  readonly #target: Target;
  readonly #progress: Progress;
  readonly #regions: Regions;
  readonly #corrals: Corrals;
  readonly #filled: Uint8Array;
  readonly #frontier = new Frontier();
  /** Four numbers for each new position: its id, boxes packed, regions and tie-break. */
  readonly #children: number[] = [];

  constructor(
    puzzle: Puzzle,
    positions: Positions,
    paths: BoxPaths,
    order: number[][],
    pull: boolean,
  ) {
    this.#puzzle = puzzle;
    this.#positions = positions;
    this.#paths = paths;
    this.#pull = pull;
    [this.#origin, this.#target] = pull ? [puzzle.goal, puzzle.start] : [puzzle.start, puzzle.goal];
    this.#progress = new Progress(puzzle, this.#target, order);
    this.#regions = new Regions(puzzle);
    this.#corrals = new Corrals(puzzle);
    this.#filled = puzzle.walls.slice();

    const boxes = this.#boxesAt(0);
    this.#regions.labelAll(this.#filled);
    const { names } = this.#regions;
    // A solution may leave the player in any region.
    for (const player of pull ? new Set(names.filter(Boolean)) : [names[puzzle.player]]) {
      const key = puzzle.keyAt(puzzle.playerKind, player);
      const [low, high] = [0, 1].map((word) => puzzle.hash(boxes, word) ^ puzzle.keys[key + word]);
      this.#frontier.add(0, 0, positions.add(low, high, 0, 0, 0, player, pull));
    }
  }

  /** Tries every move from one position. Gives the solution if this meets the other search. */
  expand(): BoxMove[] | 'unsolvable' | undefined {
    const id = this.#frontier.take();
    if (!id) return 'unsolvable';
    const puzzle = this.#puzzle;
    const positions = this.#positions;
    const filled = this.#filled;
    const paths = this.#paths;
    const pull = this.#pull;
    const { keys, offsets, kinds } = puzzle;
    const { names } = this.#regions;
    const boxes = this.#boxesAt(id);
    const player = positions.player(id);
    const regionCount = this.#regions.labelAll(filled);
    if (!pull && this.#isDead(id, boxes, regionCount)) return undefined;

    const packed = this.#progress.enter(boxes);
    const low = puzzle.hash(boxes, 0);
    const high = puzzle.hash(boxes, 1);
    this.#children.length = 0;
    for (let box = 0; box < boxes.length; box++) {
      const from = boxes[box];
      const kind = kinds[box];
      const canMove = (side: number) =>
        names[from + side] === player && !filled[pull ? from + 2 * side : from - side];
      if (!offsets.some(canMove)) continue;
      const joined = offsets
        .map((side) => names[from + side])
        .filter((name, at, all) => name && all.indexOf(name) === at);
      filled[from] = 0;
      paths.splits.study(filled, Math.min(from, ...joined));
      const count = paths.explore(filled, from, player, pull, this.#target.distances[kind]);
      const fromKey = puzzle.keyAt(kind, from);
      for (let place = 1; place < count; place++) {
        const to = paths.cells[place];
        const region = paths.regions[place];
        const toKey = puzzle.keyAt(kind, to);
        const playerKey = puzzle.keyAt(puzzle.playerKind, region);
        const newLow = low ^ keys[fromKey] ^ keys[toKey] ^ keys[playerKey];
        const newHigh = high ^ keys[fromKey + 1] ^ keys[toKey + 1] ^ keys[playerKey + 1];
        const known = positions.find(newLow, newHigh);
        if (known && positions.isPulled(known) === pull) continue;
        if (!pull && puzzle.freezes(filled, kind, to)) continue;
        const child = positions.add(newLow, newHigh, id, from, to, region, pull);
        if (known) return pull ? this.#join(known, child) : this.#join(child, known);
        this.#children.push(
          child,
          this.#progress.packedAfter(kind, from, to),
          regionCount - joined.length + paths.splits.parts[to],
          this.#progress.costAfter(kind, from, to),
        );
      }
      filled[from] = 1;
    }
    this.#queueChildren(positions.weight(id), packed, regionCount);
    return undefined;
  }

  /** The best move that packs a box and the best that joins regions are free. Others add weight. */
  #queueChildren(weight: number, packed: number, regions: number): void {
    const children = this.#children;
    const boxCount = this.#puzzle.kinds.length;
    const tieOf = (at: number) =>
      Math.min(
        TIE_RANGE - 1,
        ((boxCount - children[at + 1]) * 2 + children[at + 2]) * 256 + children[at + 3],
      );
    let packer = -1;
    let opener = -1;
    for (let at = 0; at < children.length; at += 4) {
      const packs = children[at + 1] > packed && children[at + 2] <= regions;
      const opens = children[at + 2] < regions && children[at + 1] >= packed;
      if (packs && (packer < 0 || tieOf(at) < tieOf(packer))) packer = at;
      if (opens && (opener < 0 || tieOf(at) < tieOf(opener))) opener = at;
    }
    for (let at = 0; at < children.length; at += 4) {
      const own =
        children[at + 1] * REGION_RANGE + Math.max(0, REGION_RANGE - 1 - children[at + 2]);
      const total = Math.min(MAX_WEIGHT, weight + Number(at !== packer && at !== opener));
      this.#positions.setWeight(children[at], total);
      // A step back stays in the cell that it came from.
      const cell = Math.max(own, this.#frontier.cell);
      this.#frontier.add(cell, total * TIE_RANGE + tieOf(at), children[at]);
    }
  }

  #isDead(id: number, boxes: number[], regionCount: number): boolean {
    const puzzle = this.#puzzle;
    const positions = this.#positions;
    if (!positions.parent(id)) return false;
    if (boxes.some((cell, box) => puzzle.freezes(this.#filled, puzzle.kinds[box], cell)))
      return true;
    const { names } = this.#regions;
    return (
      regionCount > 1 && this.#corrals.anyDead(boxes, names, positions.player(id), positions.to(id))
    );
  }

  /** Replays the moves to a position, and fills the board with it. */
  #boxesAt(id: number): number[] {
    const positions = this.#positions;
    const boxes = [...this.#origin.cells];
    for (const step of positions.path(id))
      boxes[boxes.indexOf(positions.from(step))] = positions.to(step);
    this.#filled.set(this.#puzzle.walls);
    for (const cell of boxes) this.#filled[cell] = 1;
    return boxes;
  }

  /** The pushes to the meeting point, then the pulls to it played backwards. */
  #join(pushed: number, pulled: number): BoxMove[] {
    const all = this.#positions;
    return [
      ...all
        .path(pushed)
        .map((id) => ({ from: all.from(id), to: all.to(id), player: all.player(id) })),
      ...all
        .path(pulled)
        .reverse()
        .map((id) => ({ from: all.to(id), to: all.from(id), player: all.player(all.parent(id)) })),
    ];
  }
}
