import type { ControllerTypes, OptionsUpdate } from '../controller/controller.js';
import type { LoadRequest } from '../files/load-request.js';
import { originName, type Origin } from './starting-point.js';

/** All that the page has said about a game at one moment. Each option compares with `===`. */
export interface Page<Options> {
  connected: boolean;
  storageKey: string;
  noStorage: boolean;
  origin: Origin;
  options: Options;
}

/** How one game reads its page and its files. Each game's is in its `page-reader.ts`. */
export interface PageReader<T extends ControllerTypes> {
  /** A change of this option names a game, and so overtakes the page's file. */
  readonly overtakingOption?: keyof T['options'];
  /** Whether the page asks for the level that is made for the day. */
  wantsDaily?(): boolean;
  readOptions(origin: Origin, before?: Page<T['options']>): T['options'];
  /** What the page asks for, as text. A saved game resumes only while this is the same. */
  setupOf(page: Page<T['options']>): string;
  /** The setup of an earlier release, which did not tell apart all that this one does. */
  formerSetupOf?(page: Page<T['options']>): string;
  /** Whether a saved game is not to be resumed, because the page has a new day's by now. */
  isOutdated?(game: T['game'], page: Page<T['options']>): boolean;
  /** The page's text, if all of it is good. Any other text is read as a file, which reports its faults. */
  readText(text: string, page: Page<T['options']>): T['file'] | undefined;
  /** Reads and checks a whole file, or rejects with an `ArcadeError`. */
  readFile(
    request: LoadRequest,
    signal: AbortSignal,
    page?: Page<T['options']>,
  ): Promise<T['file']>;
  /** Two files with the same content have the same id. */
  idOf(file: T['file']): string;
  /** The file that a game came from, if that can be told. */
  fileOf(game: T['game']): T['file'] | undefined;
  /** Whether the page's rules allow a game. `hasPageSetup`: it was last played with this page's setup. */
  allows(game: T['game'], page: Page<T['options']>, hasPageSetup: boolean): boolean;
}

/** How the page differs from the last time. At the first look, everything does. */
export interface PageUpdate<Options> extends OptionsUpdate<Options> {
  /** Of several causes, the earliest here counts. */
  cause: 'start' | 'storage-key' | 'origin' | 'no-storage' | 'options';
  isNewKey: boolean;
}

/** Nothing if the page is as it was. */
export function comparePages<Options extends object>(
  before: Page<Options> | undefined,
  now: Page<Options>,
): PageUpdate<Options> | undefined {
  const changed = (option: keyof Options) => now.options[option] !== before?.options[option];
  const isNewKey = now.storageKey !== before?.storageKey;
  const isNewOrigin = !before || originName(now.origin) !== originName(before.origin);
  const because = (cause: PageUpdate<Options>['cause']) => ({
    cause,
    isNewKey,
    isNewOrigin,
    changed,
  });

  if (now.connected !== before?.connected) return because('start');
  if (isNewKey) return because('storage-key');
  if (isNewOrigin) return because('origin');
  if (now.noStorage !== before.noStorage) return because('no-storage');
  const options = Object.keys(now.options) as (keyof Options)[];
  return options.some(changed) ? because('options') : undefined;
}
