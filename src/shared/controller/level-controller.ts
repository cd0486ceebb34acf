import type { LevelProblem } from '../core/level-text.js';
import type { GameStatus } from '../events.js';
import type { AnyChange, CommandMap, CommonChange, CommonCommand } from './commands.js';
import { Controller, type Opening, type OptionsUpdate, type Playthrough } from './controller.js';

export interface Collection<Level = unknown> {
  readonly id: string | number;
  readonly levels: readonly Level[];
  /** The levels of its file that were left out. */
  readonly problems: readonly LevelProblem[];
}

/** The play on one level of a collection. `index` counts from 0. */
export interface LevelPlay<Levels, Attempt> {
  collection: Levels;
  index: number;
  attempt: Attempt;
  isWon: boolean;
}

/** Where the player left off in a collection. */
export interface LevelHistory<Levels, Attempt> {
  /** The other games on one level, newest first. */
  gamesOn(collection: Levels, index: number): Playthrough<LevelPlay<Levels, Attempt>>[];
  /** The game that was last played on this page, on whatever levels. */
  lastGame(): Playthrough<LevelPlay<Levels, Attempt>> | undefined;
  /** Keeps a game that came in a file and is not in play. */
  keep(play: LevelPlay<Levels, Attempt>, place: { isLatest: boolean }): void;
  /** From 1, or 0 if the collection has not been played. */
  lastLevelIn(collection: Levels): number;
}

/** Levels count from 1 here, and 0 is none. */
export interface LevelOptions {
  /** The page's `level`, which the player may since have left. */
  pageLevel: { readonly asked: number };
  /** The page's latest request for another level. Each request is a new object. */
  levelRequest?: { value: number };
}

export type LevelCommand<Levels, Attempt> =
  | CommonCommand
  /** `index` counts from 0. */
  | { type: 'choose-level'; index: number }
  /** One of the games that the level picker lists beside the levels. */
  | { type: 'choose-game'; playthrough: Playthrough<LevelPlay<Levels, Attempt>> }
  | { type: 'open-collection'; collection: Levels };

interface LevelTypes {
  collection: Collection;
  attempt: unknown;
  options: LevelOptions;
  change: AnyChange;
}

type PlayOf<T extends LevelTypes> = LevelPlay<T['collection'], T['attempt']>;

/** What the games with levels share: which level to enter, and finding it as it was left. */
export abstract class LevelController<T extends LevelTypes> extends Controller<{
  game: PlayOf<T>;
  file: T['collection'];
  options: T['options'];
  change: T['change'];
}> {
  readonly #builtIn: () => T['collection'];
  protected readonly levelHistory: LevelHistory<T['collection'], T['attempt']>;

  constructor(
    builtIn: () => T['collection'],
    history: LevelHistory<T['collection'], T['attempt']>,
  ) {
    super();
    this.#builtIn = builtIn;
    this.levelHistory = history;
  }

  get collection(): T['collection'] {
    return this.current.game.collection;
  }

  /** The level in play, from 0. */
  get index(): number {
    return this.current?.game.index ?? 0;
  }

  abstract get status(): GameStatus;

  /** For each level, what names its board in any collection. */
  protected abstract boardsOf(collection: T['collection']): readonly string[];

  protected abstract newAttempt(collection: T['collection'], index: number): T['attempt'];

  /** Whether choosing a level leads back to this earlier game on it. */
  protected abstract leadsBackTo(play: PlayOf<T>): boolean;

  /** Whether undo has anything of this attempt's own to take back. */
  protected abstract hasMoves(attempt: T['attempt']): boolean;

  /** Goes back to the level's start, with the moves so far an undo away. It reports nothing. */
  protected abstract rewind(): void;

  /** Where to start a collection if nobody names a level. */
  protected firstIndexIn?(collection: T['collection']): number;

  protected get levelCommands(): CommandMap<LevelCommand<T['collection'], T['attempt']>> {
    return {
      ...this.commonCommands,
      'choose-level': ({ index }) => this.chooseLevel(index),
      'choose-game': ({ playthrough }) => {
        this.replace(playthrough);
        this.act({ reason: 'reset' });
      },
      'open-collection': ({ collection }) => this.open(collection),
    };
  }

  protected enterFirstGame(_: unknown, collection?: T['collection']): void {
    if (collection) this.#enterPageLevels(collection);
    else this.startAfresh(this.#builtIn(), this.options.pageLevel.asked);
  }

  protected applyOptions(update: OptionsUpdate<T['options']>): CommonChange['reason'] {
    const index = this.#indexFor(this.collection, this.requestedLevel(update));
    if (index === this.index) return 'settings';
    this.#returnTo(this.collection, index);
    return 'reset';
  }

  protected enterFile(collection: T['collection'], opening: Opening): void {
    if (opening.isPageFile) return this.#enterPageLevels(collection, opening);
    const asked = opening.byPlayer ? 0 : this.options.pageLevel.asked;
    const index = this.#indexFor(collection, asked || this.levelHistory.lastLevelIn(collection));
    this.#returnTo(collection, index, opening.isUndoable);
  }

  protected chooseLevel(index: number): void {
    if (index === this.index) return this.show('game');
    this.#returnTo(this.collection, index, true);
    this.act({ reason: 'reset' });
  }

  /** The level that the page has just asked for, or else the one in play. From 1. */
  protected requestedLevel({ changed }: OptionsUpdate<T['options']>): number {
    return (changed('levelRequest') && this.options.levelRequest?.value) || this.index + 1;
  }

  /** `level` counts from 1, and 0 is none. */
  protected startAfresh(collection: T['collection'], level: number, isUndoable = false): void {
    const index = this.#indexFor(collection, level);
    const attempt = this.newAttempt(collection, index);
    this.replace({ game: { collection, index, attempt, isWon: false } }, isUndoable);
  }

  /** The game that choosing a level leads back to. */
  protected lastGameOn(
    collection: T['collection'],
    index: number,
  ): Playthrough<PlayOf<T>> | undefined {
    // After a change of `storage-key`, the game in play is another player's.
    const own =
      this.current?.isPlayed && this.levelHistory.lastGame() === this.current && this.current;
    const isOwn =
      own &&
      this.#boardOf(own.game) === this.boardsOf(collection)[index] &&
      this.hasMoves(own.game.attempt);
    const games = [...(isOwn ? [own] : []), ...this.levelHistory.gamesOn(collection, index)];
    const last = games.find(({ game }) => this.leadsBackTo({ ...game, collection, index }));
    if (last) last.game = { ...last.game, collection, index };
    return last;
  }

  protected setAttempt(attempt: T['attempt'], isWon: boolean): void {
    this.current.game = { ...this.current.game, attempt, isWon };
  }

  #indexFor(collection: T['collection'], level: number): number {
    const index = level ? level - 1 : (this.firstIndexIn?.(collection) ?? 0);
    return Math.max(0, Math.min(index, collection.levels.length - 1));
  }

  /** Where the page has changed its levels, the level in play goes on if it is still there. */
  #enterPageLevels(
    collection: T['collection'],
    { isUndoable, isUpdate }: Partial<Opening> = {},
  ): void {
    const { asked } = this.options.pageLevel;
    const last = isUpdate ? this.current : this.levelHistory.lastGame();
    if (!last || (!isUpdate && last.game.collection.id === collection.id)) {
      return this.startAfresh(collection, asked, isUndoable);
    }
    const index = this.boardsOf(collection).indexOf(this.#boardOf(last.game));
    const isAsked = isUpdate || !asked || asked === index + 1;
    const game = { ...last.game, collection, index };
    if (index < 0 || !isAsked || !this.leadsBackTo(game)) {
      return this.#returnTo(collection, this.#indexFor(collection, asked), isUndoable);
    }
    last.game = game;
    this.replace(last);
  }

  #boardOf({ collection, index }: PlayOf<T>): string {
    return this.boardsOf(collection)[index];
  }

  /** Enters a level as it was left. A level that was won starts again, with its win an undo away. */
  #returnTo(collection: T['collection'], index: number, isUndoable = false): void {
    const left = this.lastGameOn(collection, index);
    if (!left) return this.startAfresh(collection, index + 1, isUndoable);
    // In a level that was left unfinished, undo takes back that level's own moves.
    const hasOwnUndo = !left.game.isWon && this.hasMoves(left.game.attempt);
    this.replace(left, isUndoable && !hasOwnUndo);
    if (this.status === 'won') this.rewind();
  }
}
