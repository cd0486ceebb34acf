import { readControls } from '../shared/attributes.js';
import { dayIn, isDay } from '../shared/core/day.js';
import { seedRandom } from '../shared/core/random.js';
import type { LoadRequest } from '../shared/files/load-request.js';
import { readFile } from '../shared/files/read-file.js';
import type { Page, PageReader } from '../shared/source/page.js';
import type { Origin } from '../shared/source/starting-point.js';
import { isUnderWay } from './day-game.js';
import { parseBoard } from './engine/board-text.js';
import { checkSaveSize, decodeSave, gameFromSave } from './engine/decode-save.js';
import { MAX_UNDO } from './engine/move-log.js';
import { chanceName, limitsName, sizeName } from './limits.js';
import { isDailyPage, seedOf, type Options } from './options.js';
import type { PageSize } from './page-size.js';
import { freshSession, positionOf, sessionFromBoard, type Session } from './session.js';
import type { Types } from './types.js';

interface Attributes {
  controls: string | boolean | null;
  seed: string | number | null;
  timeZone: string;
  fourChance: number;
  target: number | null;
  undoLimit: number;
  moveLimit: number | null;
  timeLimit: number | null;
  noCards: boolean;
}

/** Stored pointers hold a hash of this, so it must stay as it is. */
function formerSetupOf({ origin, options }: Page<Options>, seed: string | undefined): string {
  const { width, height } = options.pageSize;
  const start = origin.text
    ? [seed, seedRandom(origin.text)]
    : [width, height, seed, origin.src || null];
  return JSON.stringify(start) + limitsName(options);
}

function setupOf(page: Page<Options>, seed: string | undefined): string {
  const { undoLimit } = page.options;
  return (
    formerSetupOf(page, seed) +
    chanceName(page.options) +
    (undoLimit < MAX_UNDO ? `-${undoLimit}u` : '')
  );
}

export function pageReader(element: Attributes, size: PageSize): PageReader<Types> {
  return {
    readOptions({ text, src }: Origin): Options {
      const { seed, fourChance, target, undoLimit, moveLimit, timeLimit, noCards } = element;
      return {
        source: text,
        seed: String(seed ?? ''),
        timeZone: element.timeZone,
        hasOrigin: !!(text || src),
        fourChance,
        target,
        undoLimit,
        moveLimit: moveLimit ?? undefined,
        timeLimit: timeLimit ?? undefined,
        noCards,
        pageSize: size.asked,
        sizeRequest: size.take(),
      };
    },

    /** A daily page has one setup on all days, so that a game under way outlasts midnight. */
    setupOf: (page) => setupOf(page, isDailyPage(page.options) ? 'daily' : seedOf(page.options)),

    formerSetupOf: (page) => formerSetupOf(page, seedOf(page.options)),

    isOutdated: (session, { options }) =>
      isDailyPage(options) && session.game.seed !== seedOf(options) && !isUnderWay(session),

    readText: (_, { options }) => positionOf(options),

    async readFile(request: LoadRequest, signal: AbortSignal): Promise<Session> {
      if (request.text) {
        // Listeners that the page adds just after the tag hear of a wrong position too.
        const board = parseBoard(await Promise.resolve(request.text));
        return sessionFromBoard(
          board,
          element.fourChance,
          seedOf({ seed: String(element.seed ?? ''), timeZone: element.timeZone }),
        );
      }
      const save = decodeSave(await readFile(request, checkSaveSize, signal), request);
      return freshSession(gameFromSave(save, { fourChance: element.fourChance }), save.layout);
    },

    idOf: ({ game }) => game.seed,

    fileOf: (session) => (session.game.fromSave && !session.ranked ? session : undefined),

    allows(session, { origin, options }, hasPageSetup) {
      const [{ seed, fourChance, undoLimit, pageSize }, { game }] = [options, session];
      const hasSameRules =
        game.fourChance === fourChance &&
        (session.undoLimit ?? (game.undos ? MAX_UNDO : undoLimit)) === undoLimit &&
        limitsName(session) === limitsName(options);
      if (!hasSameRules) return false;
      if (origin.text) return hasPageSetup;
      // The page's `src` has a size and a seed of its own.
      if (origin.src && game.fromSave && hasPageSetup) return true;
      const isResizable = readControls(element.controls, ['size']).length > 0;
      const isEarlierDay =
        isDailyPage(options) && isDay(game.seed) && game.seed < dayIn(options.timeZone);
      return (
        (!seed || game.seed === seedOf(options) || isEarlierDay) &&
        (isResizable || sizeName(game) === sizeName(pageSize))
      );
    },
  };
}
