import { seedRandom } from '../shared/core/random.js';
import { BUILT_IN_LEVELS } from './built-in-levels.js';
import type { Collection } from './engine/level.js';
import { playable, readCollection } from './engine/read-collection.js';

export interface LevelSet extends Collection {
  /** From the boards alone, so that progress follows a collection into any file format. */
  readonly id: string;
  /** A loaded file as SOK text, which is stored so that a reload can resume it. */
  readonly fileText?: string;
}

/** Throws unless there is a level to play. */
export function levelSetOf(collection: Collection, fileText?: string): LevelSet {
  const boards = playable(collection).levels.map(({ width, terrain, player, boxes, goals }) => {
    const pieces = [...boxes, ...goals].map(({ cell, color }) => `${cell}:${color}`);
    return seedRandom([width, terrain, player, ...pieces].join());
  });
  return {
    ...collection,
    fileText,
    id: `${boards.length}-${seedRandom(boards.join()).toString(36)}`,
  };
}

export const readLevelSet = (text: string): LevelSet => levelSetOf(readCollection(text));

let builtIn: LevelSet | undefined;

export const builtInSet = (): LevelSet => (builtIn ??= readLevelSet(BUILT_IN_LEVELS));
