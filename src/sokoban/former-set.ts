import { FILE_LIMITS } from '../shared/core/level-text.js';
import type { Board } from './engine/draft.js';
import { readAsFirstRelease } from './engine/first-reading.js';
import { idOf, puzzleOf } from './set-id.js';

/** Where the first release kept the progress of a collection that it read differently. */
export interface Former {
  readonly id: string;
  /** For each level its index then, or -1 if it was left out or was another puzzle. */
  readonly indexes: number[];
}

/** Up to half the limits, two readings take no longer than one of the largest file. */
function canReadTwice(levels: readonly Board[]): boolean {
  const cells = levels.reduce((sum, { terrain }) => sum + terrain.length, 0);
  return levels.length * 2 <= FILE_LIMITS.levels && cells * 2 <= FILE_LIMITS.cells;
}

/** Nothing if the first release found the same boards in this text, or none. */
export function formerOf(text: string, levels: readonly Board[], id: string): Former | undefined {
  if (!canReadTwice(levels)) return undefined;
  const boards = readAsFirstRelease(text);
  const formerId = idOf(boards);
  if (!boards.length || formerId === id) return undefined;
  // Last first, so that a puzzle which a file repeats is matched in order.
  const places = new Map<number, number[]>();
  for (let index = boards.length - 1; index >= 0; index--) {
    const puzzle = puzzleOf(boards[index]);
    const indexes = places.get(puzzle) ?? [];
    indexes.push(index);
    places.set(puzzle, indexes);
  }
  return { id: formerId, indexes: levels.map((level) => places.get(puzzleOf(level))?.pop() ?? -1) };
}
