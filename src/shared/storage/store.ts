import type { ReactiveElement } from 'lit';
import type { Playthrough, Results } from '../controller/controller.js';
import { OUR_KEYS } from './internal/browser-storage.js';
import { newestFirst } from './internal/dates.js';
import type { Format } from './internal/format.js';
import { GameInPlay } from './internal/game-in-play.js';
import { LEVELS, OPENED, type Opened } from './internal/kinds.js';
import { PageKey } from './internal/page-key.js';
import { RecordStore, type RecordListener } from './internal/record-store.js';
import type { RecordKind } from './internal/records.js';
import { SavedGames } from './internal/saved-games.js';
import type { LevelsAtHand, SavedGame, SavedInPlay } from './internal/saved-games.js';

/** The records of one kind, such as bests, saves or statistics. Every write merges. */
export interface Table<Row> extends Results<Row> {
  list(): { id: string; data: Row }[];
  /** Stores a row now, or as soon as there is room. `add` leaves that to the game's next write. */
  put(id: string, row: Row): void;
  /** Stores a row now or never, and returns which. */
  putOrRefuse(id: string, row: Row): boolean;
  /** For a migration. The row goes from storage together with the write of what replaces it. */
  remove(id: string): void;
}

export interface StoreListener extends RecordListener {
  /** The store is about to change its `storage-key`, or to start or stop using the browser's storage. */
  moving(isNewKey: boolean): void;
  /** A table has stored a row, with no change of the game to follow. */
  rowStored(): void;
}

/** All that one widget keeps under its `storage-key`. It never calls a controller. */
export class Store<Game = unknown, Levels = unknown> {
  listener?: StoreListener;
  /** A game's own migration. It runs whenever records arrive, from storage or from a backup. */
  migrate = (): void => {};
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
    this.#games.version1.inherit(this.#inPlay.pageKey());
    this.migrate();
  }

  /** Goes along to the address that `pushState` has given the page. Returns whether that is a new one. */
  followAddress(): boolean {
    return this.#pageKey.followAddress();
  }

  table<Row>(kind: RecordKind<Row>): Table<Row> {
    this.kinds.add(kind);
    return {
      get: (id) => this.#records.get(kind, id),
      list: () => this.#records.list(kind),
      add: (id, data) => this.#records.add({ kind, id, data }),
      put: (id, data) => {
        this.#records.add({ kind, id, data });
        this.#inPlay.flush();
        this.listener?.rowStored();
      },
      remove: (id) => this.#records.remove(kind, id),
      putOrRefuse: (id, data) => {
        const isStored = this.#records.store({ kind, id, data });
        this.listener?.rowStored();
        return isStored;
      },
    };
  }

  /** The game that this page last had with a setup. */
  resume(setup: string, atHand: LevelsAtHand<Levels>): SavedInPlay<Game> | undefined {
    if (this.hasPlayerActed) return undefined;
    this.#records.refresh();
    const [own, latest] = this.#games.pointersFor(setup, this.#inPlay.pageKey());
    return (
      (own && this.#games.follow(own, atHand)) ?? (latest && this.#games.follow(latest, atHand))
    );
  }

  /** The game that was last played on this page, with whatever setup. */
  lastGame(): Playthrough<Game> | undefined {
    const current = this.#inPlay.situation?.current;
    if (current?.isPlayed) return current;
    const isHere = (id: string) => id.slice(id.indexOf(':') + 1) === this.#inPlay.pageKey();
    const pointers = this.#records.list(this.#games.kinds.pointer).filter(({ id }) => isHere(id));
    const latest = pointers
      .map(({ data }) => data)
      .sort(newestFirst)
      .at(0);
    return latest && this.#games.follow(latest)?.current;
  }

  /** The games that can be played on these levels, newest first, without the one in play. */
  games(levels?: Levels): SavedGame<Game>[] {
    this.#games.version1.inherit();
    this.#games.addBoards();
    const others = this.#games.list().filter(({ id }) => id !== this.#inPlay.record?.id);
    return others.flatMap((record) => this.#games.read(record, levels) ?? []);
  }

  /** `games()`, without those that another widget of this page has in play. */
  freeGames(levels?: Levels): SavedGame<Game>[] {
    const taken = this.#storageKey ? [] : this.#pageKey.gamesOfOthers;
    return this.games(levels).filter(({ id }) => !taken.includes(id));
  }

  /** Keeps a game that came in a file and is not in play. Without a date it counts as the oldest. */
  addGame(game: Game, { isDated }: { isDated: boolean }): void {
    this.#inPlay.keep({ game, isPlayed: true }, isDated ? undefined : 0);
  }

  /** Stores a change to one of `games()`, which keeps its place among them. */
  updateGame(playthrough: Playthrough<Game>): void {
    const { playedAt = 0 } = this.#games.writerOf(playthrough).record ?? {};
    this.#inPlay.keep(playthrough, playedAt);
    this.#inPlay.flush();
    this.listener?.rowStored();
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
        new RecordStore(root, storageKey, {
          changed: () => this.listener?.changed(),
          troubled: (trouble) => this.listener?.troubled(trouble),
        }),
      );
    this.#byStorageKey.set(storageKey, games);
    this.#storageKey = storageKey;
    return new GameInPlay(games, () => (storageKey ? '' : this.#pageKey.name));
  }
}
