import { seedRandom } from '../shared/core/random.js';
import type { PageLevel } from '../shared/source/page-choice.js';
import type { PageReader } from '../shared/source/page.js';
import { originName } from '../shared/source/starting-point.js';
import { readLevelSet, type LevelSet } from './level-set.js';
import { readLevels } from './read-levels.js';
import type { Types } from './types.js';

const fileIds = new WeakMap<LevelSet, string>();

/** A set's own id leaves out titles and notes, which a page may change too. */
function fileIdOf(set: LevelSet): string {
  if (!fileIds.has(set)) fileIds.set(set, seedRandom(set.text ?? '').toString(36));
  return fileIds.get(set) as string;
}

export function pageReader(
  element: { ignoreColors: boolean },
  pageLevel: PageLevel,
): PageReader<Types> {
  return {
    readOptions: () => ({
      ignoreColors: !!element.ignoreColors,
      pageLevel,
      levelRequest: pageLevel.take(),
    }),
    setupOf: ({ origin }) => [pageLevel.asked, seedRandom(originName(origin))].join(),
    readText: (text) => readLevelSet(text),
    readFile: readLevels,
    idOf: fileIdOf,
    fileOf: ({ collection }) => collection,
    allows: (_, { origin }, hasPageSetup) =>
      hasPageSetup || (!originName(origin) && !pageLevel.asked),
  };
}
