import type { ReactiveElement } from 'lit';
import type { Results } from '../controller/controller.js';
import { OUR_KEYS } from './internal/browser-storage.js';
import type { Format } from './internal/format.js';
import { GameInPlay } from './internal/game-in-play.js';
import { LEVELS, OPENED, type Opened } from './internal/kinds.js';
import { PageKey } from './internal/page-key.js';
import { RecordStore } from './internal/record-store.js';
import type { RecordKind } from './internal/records.js';
import { newestFirst, SavedGames } from './internal/saved-games.js';
import type { LevelsAtHand, SavedGame, SavedInPlay } from './internal/saved-games.js';

/** The records of one kind, such as bests, saves or statistics. Every write merges. */
export interface Table<Row> extends Results<Row> {
  list(): { id: string; data: Row }[];
  /** Stores a row now, or as soon as there is room. `add` leaves that to the game's next write. */
  put(id: string, row: Row): void;
  /** Stores a row now or never, and returns which. */
  putOrRefuse(id: string, row: Row): boolean;
}

export interface StoreListener {
  /** The store is about to change its `storage-key`, or to start or stop using the browser's storage. */
  moving(isNewKey: boolean): void;
  /** A record has changed. */
  changed(): void;
  /** A table has stored a row, with no change of the game to follow. */
  rowStored(): void;
}

/** All that one widget keeps under its `storage-key`. It never calls a controller. */
export class Store<Game = unknown, Levels = unknown> {
  listener?: StoreListener;
  /** The kinds of record that the game and its features have asked for. Backups hold them all. */
  readonly kinds = new Set<RecordKind>();
  readonly #format: Format<Game, Levels>;
  readonly #pageKey: PageKey;
  /** What has not reached the browser's storage stays with its own key. */
  readonly #byStorageKey = new Map<string, SavedGames<Game, Levels>>();
  #storageKey = '';
  #inPlay: GameInPlay<Game, Levels>;

  constructor(element: ReactiveElement, format: Format<Game, Levels>) {
    this.#format = format;
    this.#pageKey = new PageKey(element, () => this.#inPlay.record?.id);
    this.#inPlay = this.#open('');
  }

  /** The autosave's side of the store. */
  get inPlay(): GameInPlay<Game, Levels> {
    return this.#inPlay;
  }

  /** No game is stored until the player has acted, and after that none is resumed. */
  get hasPlayerActed(): boolean {
    return this.#inPlay.hasPlayerActed;
  }

  /** False with `no-storage`, and before the element is connected. */
  get usesStorage(): boolean {
    return this.#records.usesStorage;
  }

  /** Whether the browser has refused to store something. */
  get isBehind(): boolean {
    return this.#records.isBehind;
  }

  /** Whether the player has left no game and no best here. */
  get isEmpty(): boolean {
    return [this.#games.kinds.play, this.#format.best].every(
      (kind) => !this.#records.ids(kind).length,
    );
  }

  /** Whether the player has opened levels that will not outlast the page. */
  get isTooLargeToKeep(): boolean {
    return this.usesStorage && this.hasPlayerActed && !this.#inPlay.canStoreLevels;
  }

  moveTo(storageKey: string, usesStorage: boolean): void {
    const [old, isNewKey] = [this.#records, storageKey !== this.#storageKey];
    if (!isNewKey && usesStorage === old.usesStorage) return;
    this.listener?.moving(isNewKey);
    // Bests that were made before consent go along.
    const bests = usesStorage && !old.usesStorage ? old.list(this.#format.best) : [];
    if (isNewKey) this.#inPlay = this.#open(storageKey);
    this.#records.usesStorage = usesStorage;
    for (const entry of bests) this.#records.add(entry);
    this.#games.version1.inherit(this.#inPlay.pageKey);
  }

  table<Row>(kind: RecordKind<Row>): Table<Row> {
    this.kinds.add(kind);
    return {
      get: (id) => this.#records.get(kind, id),
      list: () => this.#records.list(kind),
      add: (id, data) => this.#records.add({ kind, id, data }),
      put: (id, data) => {
        this.#records.add({ kind, id, data });
        this.#records.flush();
        this.listener?.rowStored();
      },
      putOrRefuse: (id, data) => {
        const isStored = this.#records.store({ kind, id, data });
        this.listener?.rowStored();
        return isStored;
      },
    };
  }

  /** The game that this page last had with a setup. */
  resume(setup: string, atHand: LevelsAtHand<Levels>): SavedInPlay<Game> | undefined {
    return this.hasPlayerActed
      ? undefined
      : this.#games.resume(setup, this.#inPlay.pageKey, atHand);
  }

  /** The games whose ids have one of these starts, newest first, without the one in play. */
  games(idPrefixes = [''], levels?: Levels): SavedGame<Game>[] {
    this.#games.version1.inherit();
    const records = idPrefixes.flatMap((idPrefix) => this.#games.list(idPrefix)).sort(newestFirst);
    const others = records.filter(({ id }) => id !== this.#inPlay.record?.id);
    return others.flatMap((record) => this.#games.read(record, levels) ?? []);
  }

  /** The same games, without those that another widget of this page has in play. */
  freeGames(idPrefixes: string[], levels?: Levels): SavedGame<Game>[] {
    const taken = this.#storageKey ? [] : this.#pageKey.gamesOfOthers;
    return this.games(idPrefixes, levels).filter(({ id }) => !taken.includes(id));
  }

  /** The files that were opened before and are still at hand, newest first. */
  collections(): (Opened & { id: string })[] {
    this.#games.version1.inherit();
    const atHand = new Set<string | undefined>(this.#records.ids(LEVELS));
    const opened = this.#records.list(OPENED).map(({ id, data }) => ({ ...data, id }));
    return opened.filter(({ levels }) => atHand.has(levels)).sort(newestFirst);
  }

  levelsOf(collectionId: string): Levels | undefined {
    return this.#games.levels(this.#records.get(OPENED, collectionId)?.levels);
  }

  /** From 1, or 0 if the collection has not been played. */
  lastLevelIn(collectionId: string): number {
    return this.#records.get(OPENED, collectionId)?.level ?? 0;
  }

  get #games(): SavedGames<Game, Levels> {
    return this.#inPlay.games;
  }

  get #records(): RecordStore {
    return this.#games.records;
  }

  #open(storageKey: string): GameInPlay<Game, Levels> {
    const root = `${OUR_KEYS}${this.#format.name}:`;
    const games =
      this.#byStorageKey.get(storageKey) ??
      new SavedGames(
        this.#format,
        new RecordStore(root, storageKey, () => this.listener?.changed()),
      );
    this.#byStorageKey.set(storageKey, games);
    this.#storageKey = storageKey;
    return new GameInPlay(games, this.#pageKey, !!storageKey);
  }
}
