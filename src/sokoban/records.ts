import type { Best } from './events.js';

/** The moves on one level. */
export interface Attempt {
  index: number;
  log?: string;
  future?: string;
}

/** The game in progress, as it is stored. */
export interface Progress extends Attempt {
  /** What the page asked for. The game resumes only while that is the same. */
  setup: string;
  setId: string;
  fromFile: boolean;
  /** What a change of level replaced, until the next move. */
  aside?: Attempt;
}

/** A collection's bests, by the index of the level. */
export type Bests = Partial<Record<number, Best>>;

export function betterBests(one: Bests, other: Bests): Bests {
  const merged = { ...one };
  for (const [index, best] of Object.entries(other) as [string, Best][]) {
    const { moves, pushes } = one[+index] ?? best;
    merged[+index] = { moves: Math.min(moves, best.moves), pushes: Math.min(pushes, best.pushes) };
  }
  return merged;
}
