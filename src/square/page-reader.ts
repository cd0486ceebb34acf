import { dayIn } from '../shared/core/day.js';
import { seedRandom } from '../shared/core/random.js';
import type { PageLevel } from '../shared/source/page-choice.js';
import type { Page, PageReader } from '../shared/source/page.js';
import { originName } from '../shared/source/starting-point.js';
import { replay } from './engine/game.js';
import type { Options } from './game-controller.js';
import { dayOf, type Play } from './play.js';
import { dailyPack, packOfText, readPack } from './read-pack.js';
import type { Types } from './types.js';

function isUnderWay({ collection, index, attempt: { seed, history } }: Play): boolean {
  return history.length > 0 && replay(collection.levels[index], seed, history).status === 'playing';
}

export function pageReader(
  element: { seed: string | number | null; timeZone: string },
  pageLevel: PageLevel,
): PageReader<Types> {
  const setupOf = ({ origin }: Page<Options>, seed: string | undefined) =>
    [pageLevel.asked, seedRandom(originName(origin)), seed].join();
  return {
    wantsDaily: () => element.seed === 'daily' && !pageLevel.asked,

    readOptions(origin, before) {
      const [seed, { timeZone }] = [String(element.seed ?? ''), element];
      const isSameGame =
        before?.options.seed === seed && originName(before.origin) === originName(origin);
      const date = isSameGame
        ? before.options.resolvedSeed
        : seed === 'daily'
          ? dayIn(timeZone)
          : seed;
      const isDailyPage = originName(origin) === 'daily';
      return {
        seed,
        resolvedSeed: date || undefined,
        timeZone,
        isDailyPage,
        pageLevel,
        levelRequest: pageLevel.take(),
      };
    },

    /** A daily page has one setup on all days, so that a game under way outlasts midnight. */
    setupOf: (page) =>
      setupOf(page, page.options.isDailyPage ? 'daily' : page.options.resolvedSeed),

    formerSetupOf: (page) => setupOf(page, page.options.resolvedSeed),

    isOutdated: (play, { options }) =>
      options.isDailyPage &&
      dayOf(play.collection) !== dayIn(options.timeZone) &&
      !isUnderWay(play),

    readText: packOfText,

    async readFile(request, signal) {
      if (!request.daily) return readPack(request, signal);
      // As a file would, it comes after the page's own scripts have had their turn to listen.
      await new Promise((resolve) => setTimeout(resolve));
      return dailyPack(dayIn(element.timeZone));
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
