import { ArcadeError } from '../../shared/core/error.js';
import { buildLevel } from './build-level.js';
import type { Collection, Drafts, Level, LevelProblem } from './level.js';
import { checkFileSize, MAX_FILE_CELLS, tooLarge } from './limits.js';
import { readText } from './read-text.js';

export const isXml = (text: string): boolean => /^\s*</.test(text) && /<(\w+:)?L[\s>]/i.test(text);

/** The XML reader is passed in, so that a page with only text levels never downloads it. */
export function readCollection(
  source: string,
  read: (text: string) => Drafts = readText,
): Collection {
  checkFileSize(source.length);
  // Web pages and editors add marks that have no width, and spaces that do not break.
  const text = source.replace(/[\ufeff\u200b]/g, '').replace(/[\u00a0\u2007\u202f]/g, ' ');
  const { title, drafts } = read(text);
  if (!drafts.length) {
    throw new ArcadeError('bad-level', 'There is no level here. Use an XSB, SOK or SLC file.');
  }
  const levels: Level[] = [];
  const problems: LevelProblem[] = [];
  let cellsLeft = MAX_FILE_CELLS;
  const spend = (cells: number) => {
    if ((cellsLeft -= cells) < 0) throw tooLarge();
  };
  for (const draft of drafts) {
    const level = buildLevel(draft, spend);
    const { line } = draft;
    if (typeof level !== 'string') levels.push(level);
    else problems.push({ line, message: `The level at line ${line} ${level}.` });
  }
  return { title, levels, problems };
}

/** Throws unless there is something to play. */
export function playable(collection: Collection): Collection {
  if (collection.levels.length) return collection;
  throw new ArcadeError('bad-level', collection.problems[0].message);
}
