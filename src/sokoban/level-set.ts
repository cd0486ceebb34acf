import type { LevelPlay } from '../shared/controller/level-controller.js';
import { BUILT_IN_LEVELS } from './built-in-levels.js';
import { lastTry } from './engine/history.js';
import type { Collection } from './engine/level.js';
import { readCollection } from './engine/read-collection.js';
import { isXml } from './engine/read-xml.js';
import { formerOf, type Former } from './former-set.js';
import { idOf } from './set-id.js';

export interface LevelSet extends Collection {
  /** From the boards alone, so that progress follows a collection into any file format. */
  readonly id: string;
  /** Only if the first release read other boards from the same text, and so kept progress elsewhere. */
  readonly former?: Former;
  /** What is stored of it: a file as SOK text, or the page's text. The built-in levels have none. */
  readonly text?: string;
  readonly isFile: boolean;
  /** What to list it as if it has no title: its file's name, if it has just been opened. */
  readonly name?: string;
  /** The games in a file that has just been opened. The one that was in play comes first. */
  readonly saved?: Omit<Play, 'collection'>[];
}

/** The moves on one level. */
export interface Attempt {
  /** LURD, with the attempts before each restart. */
  log: string;
  /** What redo would play. */
  future: string;
  /** Where in those two someone else's moves begin. */
  helped?: readonly number[];
}

export type Play = LevelPlay<LevelSet, Attempt>;

export const NO_MOVES: Attempt = { log: '', future: '' };

export const hasMoves = ({ log, future }: Attempt): boolean => !!(log || future);

/** Whether going on with one attempt's last try gives the other's, so that the first holds nothing more. */
export const leadsTo = (one: Attempt, other: Attempt): boolean =>
  lastTry(other.log).startsWith(lastTry(one.log));

/** `original` is the text that the collection was read from, if an earlier release could have read it. */
export function levelSetOf(
  collection: Collection,
  source: Pick<LevelSet, 'text' | 'isFile' | 'name'>,
  original?: string,
): LevelSet {
  const id = idOf(collection.levels);
  const former = original && formerOf(original, collection.levels, id);
  return { ...collection, ...source, id, ...(former && { former }) };
}

/**
 * Reads a page's text, or a file as it was stored. Nothing unless all of it is good: any other text
 * goes the way of a file, which reports faults.
 */
export function readLevelSet(text: string, isFile = false): LevelSet | undefined {
  try {
    if (isXml(text)) return undefined;
    const collection = readCollection(text, isFile);
    if (collection.levels.length && !collection.problems.length)
      return levelSetOf(collection, { text, isFile }, isFile ? undefined : text);
  } catch {
    // It is too large.
  }
  return undefined;
}

let builtIn: LevelSet | undefined;

export function builtInSet(): LevelSet {
  return (builtIn ??= levelSetOf(readCollection(BUILT_IN_LEVELS), { isFile: false }));
}
