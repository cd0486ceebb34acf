import type { Results } from '../shared/controller/controller.js';
import { withoutColors, type Level } from './engine/level.js';
import type { LevelSet } from './level-set.js';
import { ownSolutionIn, pushesIn } from './solutions.js';

/** A collection's bests, by the index of the level. */
export type Bests = Partial<Record<string, { moves: number; pushes: number }>>;

/** How a collection's levels were finished. */
export interface Finishes {
  /** The player's best solution, by the index of the level. */
  solutions: Partial<Record<string, string>>;
  /** The indexes of the levels that someone else's moves finished. */
  helped: number[];
}

export interface ProgressResults {
  bests: Results<Bests>;
  finishes: Results<Finishes>;
}

/** What the player has achieved in one collection. With colours ignored it counts apart. */
export class Progress {
  readonly #results: ProgressResults;
  readonly #set: LevelSet;
  readonly #ignoresColors: boolean;

  constructor(results: ProgressResults, set: LevelSet, ignoresColors: boolean) {
    this.#results = results;
    this.#set = set;
    this.#ignoresColors = ignoresColors;
  }

  get bests(): Bests {
    return this.#results.bests.get(this.#idFor(this.#set.id)) ?? {};
  }

  get finishes(): Finishes {
    const stored = this.#results.finishes.get(this.#idFor(this.#set.id));
    return stored ?? { solutions: {}, helped: [] };
  }

  /** From 0, or -1 if all are finished. */
  get firstUnfinished(): number {
    const [{ bests }, helped] = [this, new Set(this.finishes.helped)];
    return this.#set.levels.findIndex((_, index) => !bests[index] && !helped.has(index));
  }

  /** The level as it is played. */
  levelAt(index: number): Level {
    const written = this.#set.levels[index];
    return this.#ignoresColors ? withoutColors(written) : written;
  }

  addSolutions(solutions: Record<number, string>): void {
    const bests = Object.entries(solutions).map(([index, lurd]) => {
      return [index, { moves: lurd.length, pushes: pushesIn(lurd) }] as const;
    });
    if (!bests.length) return;
    this.#results.bests.add(this.#idFor(this.#set.id), Object.fromEntries(bests));
    this.#add({ solutions, helped: [] });
  }

  addHelped(index: number): void {
    this.#add({ solutions: {}, helped: [index] });
  }

  /** Takes over the bests from when the first release read the collection differently. */
  inherit(): void {
    const { id, former } = this.#set;
    const old = former && this.#results.bests.get(this.#idFor(former.id));
    if (!old) return;
    const bests = former.indexes.flatMap((was, index) =>
      old[was] ? [[index, old[was]] as const] : [],
    );
    if (bests.length) this.#results.bests.add(this.#idFor(id), Object.fromEntries(bests));
  }

  /** Counts the player's own solutions that came with the file, and what they had solved of it before. */
  takeInFile(): void {
    this.inherit();
    const solutions = this.#set.levels.flatMap(({ moveLists }, index) => {
      const lurd = moveLists.length > 0 && ownSolutionIn(this.levelAt(index));
      return lurd ? [[index, lurd] as const] : [];
    });
    this.addSolutions(Object.fromEntries(solutions));
  }

  #add(data: Finishes): void {
    this.#results.finishes.add(this.#idFor(this.#set.id), data);
  }

  #idFor(setId: string): string {
    return setId + (this.#ignoresColors ? '-plain' : '');
  }
}
