import type { Results } from '../shared/controller/controller.js';
import { directionAt, packDirections } from '../shared/core/packed-moves.js';
import { playMoves, startGame } from './engine/game.js';
import { withoutColors, type Level } from './engine/level.js';
import { directionOfLetter, LETTERS } from './engine/lurd.js';
import type { Best } from './events.js';
import type { LevelSet } from './level-set.js';
import { boardIdsOf } from './set-id.js';
import { ownSolutionIn, pushesIn } from './solutions.js';

/** A level that only someone else's moves have finished has neither a best nor a solution. */
export type Finish = readonly [
  best?: readonly [moves: number, pushes: number],
  solution?: readonly [moves: number, pushes: number, packed: string],
];

/** How some boards were finished, by their ids. Boards share a record if their ids end alike. */
export type Finishes = Partial<Record<string, Finish>>;

export interface FinishResults extends Results<Finishes> {
  /** Takes in what earlier releases stored for a whole collection. */
  inherit?(set: LevelSet): void;
}

/** A record for each level would spend more on keys than on solutions, and one for all would be slow to write. */
const groupOf = (boardId: string) => boardId.split('.')[0].slice(-1);

export function finishBy(lurd: string): Finish {
  const [moves, pushes] = [lurd.length, pushesIn(lurd)];
  return [
    [moves, pushes],
    [moves, pushes, packDirections([...lurd].map(directionOfLetter))],
  ];
}

const solvedCounts = new WeakMap<
  LevelSet,
  { groups: string[]; records: unknown[]; count: number }
>();

/** What the player has achieved on the boards of one collection, in whatever collection that was. */
export class Progress {
  readonly #results: FinishResults;
  readonly #set: LevelSet;
  readonly #ignoresColors: boolean;
  readonly #boardIds: readonly string[];

  /** With colours ignored, progress counts apart. */
  constructor(results: FinishResults, set: LevelSet, ignoresColors: boolean) {
    this.#results = results;
    this.#set = set;
    this.#ignoresColors = ignoresColors;
    this.#boardIds = boardIdsOf(set.levels).ids;
  }

  /** Every move asks, and a file can have thousands of levels, so it counts again only after a change. */
  get solvedCount(): number {
    const known = solvedCounts.get(this.#set);
    const groups = known?.groups ?? [...new Set(this.#boardIds.map(groupOf))];
    const records = groups.map((group) => this.#results.get(this.#recordId(group)));
    if (known && records.every((record, at) => record === known.records[at])) return known.count;
    const count = this.#boardIds.filter((_, index) => this.best(index)).length;
    solvedCounts.set(this.#set, { groups, records, count });
    return count;
  }

  /** From 0, or -1 if all are finished. */
  get firstUnfinished(): number {
    return this.#boardIds.findIndex((_, index) => !this.isFinished(index));
  }

  /** With help or without. */
  isFinished(index: number): boolean {
    return !!this.#finishOf(index);
  }

  best(index: number): Best | undefined {
    const [best] = this.#finishOf(index) ?? [];
    return best && { moves: best[0], pushes: best[1] };
  }

  /** The player's best, in LURD. Only its directions are stored, and playing them tells the pushes. */
  solution(index: number): string | undefined {
    const [, solution] = this.#finishOf(index) ?? [];
    if (!solution) return undefined;
    const [length, , packed] = solution;
    const moves = Array.from({ length }, (_, step) => LETTERS[directionAt(packed, step)]);
    return playMoves(startGame(this.levelAt(index)), moves.join('')).lurd;
  }

  /** The level as it is played. */
  levelAt(index: number): Level {
    const written = this.#set.levels[index];
    return this.#ignoresColors ? withoutColors(written) : written;
  }

  add(finishes: (readonly [index: number, finish: Finish])[]): void {
    const records = new Map<string, Finishes>();
    for (const [index, finish] of finishes) {
      const boardId = this.#boardIds[index];
      const id = this.#recordId(groupOf(boardId));
      records.set(id, Object.assign(records.get(id) ?? {}, { [boardId]: finish }));
    }
    for (const [id, record] of records) this.#results.add(id, record);
  }

  /** Counts what the player had solved of a collection before, and their own solutions that came with its file. */
  takeInFile(): void {
    this.#results.inherit?.(this.#set);
    this.add(
      this.#set.levels.flatMap(({ moveLists }, index) => {
        const lurd = moveLists.length > 0 && ownSolutionIn(this.levelAt(index));
        return lurd ? [[index, finishBy(lurd)] as const] : [];
      }),
    );
  }

  #finishOf(index: number): Finish | undefined {
    const boardId = this.#boardIds[index] as string | undefined;
    return boardId ? this.#results.get(this.#recordId(groupOf(boardId)))?.[boardId] : undefined;
  }

  #recordId(group: string): string {
    return this.#ignoresColors ? `plain-${group}` : group;
  }
}
