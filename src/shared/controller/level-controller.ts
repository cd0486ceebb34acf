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
  readonly #history: LevelHistory<T['collection'], T['attempt']>;

  constructor(
    builtIn: () => T['collection'],
    history: LevelHistory<T['collection'], T['attempt']>,
  ) {
    super();
    this.#builtIn = builtIn;
    this.#history = history;
  }

  get collection(): T['collection'] {
    return this.current.game.collection;
  }

  /** The level in play, from 0. */
  get index(): number {
    return this.current?.game.index ?? 0;
  }

  abstract get status(): GameStatus;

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

  protected enterFirstGame(_: unknown, collection = this.#builtIn()): void {
    this.startAfresh(collection, this.options.pageLevel.asked);
  }

  protected applyOptions(update: OptionsUpdate<T['options']>): CommonChange['reason'] {
    const index = this.#indexFor(this.collection, this.requestedLevel(update));
    if (index === this.index) return 'settings';
    this.#returnTo(this.collection, index);
    return 'reset';
  }

  protected enterFile(collection: T['collection'], opening: Opening): void {
    const asked = opening.byPlayer ? 0 : this.options.pageLevel.asked;
    if (opening.isPageFile) return this.startAfresh(collection, asked, opening.isUndoable);
    const index = this.#indexFor(collection, asked || this.#history.lastLevelIn(collection));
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

  protected setAttempt(attempt: T['attempt'], isWon: boolean): void {
    this.current.game = { ...this.current.game, attempt, isWon };
  }

  #indexFor(collection: T['collection'], level: number): number {
    const index = level ? level - 1 : (this.firstIndexIn?.(collection) ?? 0);
    return Math.max(0, Math.min(index, collection.levels.length - 1));
  }

  /** Enters a level as it was left. A level that was won starts again, with its win an undo away. */
  #returnTo(collection: T['collection'], index: number, isUndoable = false): void {
    const { current } = this;
    const isSameLevel = this.collection.id === collection.id && this.index === index;
    const own = isSameLevel && current.isPlayed && this.hasMoves(current.game.attempt);
    const left = [...(own ? [current] : []), ...this.#history.gamesOn(collection, index)].find(
      ({ game }) => this.leadsBackTo(game),
    );
    if (!left) return this.startAfresh(collection, index + 1, isUndoable);
    // In a level that was left unfinished, undo takes back that level's own moves.
    const hasOwnUndo = !left.game.isWon && this.hasMoves(left.game.attempt);
    left.game = { ...left.game, collection };
    this.replace(left, isUndoable && !hasOwnUndo);
    if (this.status === 'won') this.rewind();
  }
}
