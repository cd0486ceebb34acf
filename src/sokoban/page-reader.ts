import { seedRandom } from '../shared/core/random.js';
import type { PageLevel } from '../shared/source/page-choice.js';
import type { PageReader } from '../shared/source/page.js';
import { originName } from '../shared/source/starting-point.js';
import { readLevelSet } from './level-set.js';
import { readLevels } from './read-levels.js';
import type { Types } from './types.js';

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
    allows: (_, { origin }, hasPageSetup) =>
      hasPageSetup || (!originName(origin) && !pageLevel.asked),
  };
}
