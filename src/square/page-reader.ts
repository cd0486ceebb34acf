import { resolveSeed, seedRandom } from '../shared/core/random.js';
import type { PageLevel } from '../shared/source/page-choice.js';
import type { PageReader } from '../shared/source/page.js';
import { originName } from '../shared/source/starting-point.js';
import { dailyPack, packOfText, readPack } from './read-pack.js';
import type { Types } from './types.js';

export function pageReader(
  element: { seed: string | number | null },
  pageLevel: PageLevel,
): PageReader<Types> {
  return {
    wantsDaily: () => element.seed === 'daily' && !pageLevel.asked,

    readOptions(origin, before) {
      const seed = String(element.seed ?? '');
      const isSameGame =
        before?.options.seed === seed && originName(before.origin) === originName(origin);
      const resolvedSeed = isSameGame ? before.options.resolvedSeed : resolveSeed(seed);
      return { seed, resolvedSeed, pageLevel, levelRequest: pageLevel.take() };
    },

    setupOf: ({ origin, options }) =>
      [pageLevel.asked, seedRandom(originName(origin)), options.resolvedSeed].join(),

    readText: packOfText,

    readFile(request, signal, page) {
      const day =
        request.daily && (request.byPlayer ? resolveSeed('daily') : page?.options.resolvedSeed);
      return day ? dailyPack(day) : readPack(request, signal);
    },

    idOf: ({ id }) => String(id),

    fileOf: ({ collection }) => collection,

    allows({ attempt }, { origin, options }, hasPageSetup) {
      const { resolvedSeed = attempt.seed } = options;
      const isFree = !origin.text && !origin.src && !pageLevel.asked;
      return hasPageSetup || (isFree && resolvedSeed === attempt.seed);
    },
  };
}
