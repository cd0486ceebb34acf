import type { InPlay, Playthrough } from '../../controller/controller.js';
import { originStorage, tabStorage } from './browser-storage.js';
import { encode } from './encoding.js';
import { collectionEntries } from './format.js';
import type { GameRecord } from './game-writer.js';
import { OPENED, type Dated, type Pointer, type Reference } from './kinds.js';
import { followsFrom } from './lineage.js';
import { hashOfSetup, pointerId, type PageKey } from './page-key.js';
import { isStorable, type RecordStore } from './record-store.js';
import type { Entry } from './records.js';
import { isBoundKept } from './room.js';
import type { SavedGames } from './saved-games.js';

const referenceTo = ({ id, lineage }: Reference): Reference => ({ id, lineage: lineage.slice(-1) });

/** Writes the game in play under one `storage-key` to a record of its own, and points the page at it. */
export class GameInPlay<Game, Levels> {
  hasPlayerActed = false;
  /** What the page asks for. Empty while the game only stands in for the page's file. */
  setup = '';
  readonly games: SavedGames<Game, Levels>;
  readonly #records: RecordStore;
  readonly #pageKey: PageKey;
  readonly #hasStorageKey: boolean;
  #inPlay?: InPlay<Game>;
  /** Whether the next write counts as playing the game, even with the board as it was. */
  #isTouched = false;
  #lastPlayedAt = 0;

  constructor(games: SavedGames<Game, Levels>, pageKey: PageKey, hasStorageKey: boolean) {
    this.#hasStorageKey = hasStorageKey;
    this.games = games;
    this.#records = games.records;
    this.#pageKey = pageKey;
  }

  /** Empty with a `storage-key`, which is the same on every page. */
  get pageKey(): string {
    return this.#hasStorageKey ? '' : this.#pageKey.name;
  }

  /** As of the last write. */
  get record(): GameRecord | undefined {
    return this.#inPlay && this.games.writerOf(this.#inPlay.current).record;
  }

  /** The records that must not be dropped for room. */
  get #entries(): Entry[] {
    const { current, previous } = this.#inPlay ?? {};
    const games = [previous, current].flatMap((each) => (each ? this.#entriesOf(each) : []));
    return [...games, ...this.#pointerTo(this.record)];
  }

  /** What a backup holds of a game that only the page has moved, and that is therefore not stored. */
  get unstoredEntries(): Entry[] {
    const writer = this.#inPlay && this.games.writerOf(this.#inPlay.current);
    const { hasMoves, collection } = writer?.snapshot ?? {};
    if (!writer || !hasMoves || (!writer.hasChanged && this.#storedPointer)) return [];
    const record = { ...writer.draft(hashOfSetup(this.setup), 0), lineage: [] };
    const levels = collection?.pack?.();
    return [...this.#pointerTo(record), ...(levels && record.setup ? [levels] : [])];
  }

  get canStoreLevels(): boolean {
    const levels =
      this.#inPlay && this.games.writerOf(this.#inPlay.current).snapshot.collection?.pack?.();
    return !levels || isStorable(levels);
  }

  /** The same game, if another tab or device has played it further. */
  get playedOn(): GameRecord | undefined {
    const { record } = this;
    const stored = record && this.games.find(record);
    return stored && !followsFrom(record.lineage, stored.lineage) ? stored : undefined;
  }

  /** Notes what is in play after a change. The game that has left play keeps its last moves. */
  track(inPlay: InPlay<Game>, setup: string, isResumed: boolean): void {
    const isOtherGame = inPlay.current !== this.#inPlay?.current;
    if (isOtherGame) this.keepMoves();
    if (isOtherGame) this.#isTouched = !isResumed;
    else this.#isTouched ||= setup !== this.setup;
    this.#inPlay = inPlay;
    this.setup = setup;
  }

  noteAction(): void {
    this.hasPlayerActed = this.#isTouched = true;
    this.followAddress();
  }

  /** Goes along to the address that `pushState` has given the page. Returns whether that is a new one. */
  followAddress(): boolean {
    return this.#pageKey.followAddress();
  }

  /** Records the moves that no write has reached yet, and leaves the pointer alone. */
  keepMoves(playthrough = this.#inPlay?.current): void {
    const writer = playthrough?.isPlayed && this.games.writerOf(playthrough);
    if (!writer || !writer.hasChanged) return;
    writer.update(writer.record?.setup ?? '', this.#now(writer.record));
    this.#add(playthrough);
  }

  /** Lists the collection in play, played or not, so that the player can come back to it. */
  keepCollection(): void {
    const collection =
      this.#inPlay && this.games.writerOf(this.#inPlay.current).snapshot.collection;
    if (!collection || this.#records.get(OPENED, collection.id)) return;
    for (const entry of collectionEntries(collection, this.#now())) this.#records.add(entry);
  }

  /** Brings the records of the game in play up to date, in memory. */
  write(): void {
    if (!this.#inPlay || !this.hasPlayerActed) return;
    this.games.version1.migrate();
    const { current, previous } = this.#inPlay;
    const writer = this.games.writerOf(current);
    if (previous) this.keepMoves(previous);
    if (this.#isTouched || writer.hasChanged) {
      const { collection } = writer.snapshot;
      const opened = collection && this.#records.get(OPENED, collection.id);
      writer.update(hashOfSetup(this.setup), this.#now(writer.record, this.#storedPointer, opened));
      this.#isTouched = false;
    }
    for (const playthrough of [previous, current]) if (playthrough) this.#add(playthrough);
    const [pointer] = this.#pointerTo(writer.record);
    if (!pointer) return;
    this.#records.add(pointer);
    const { kind, id, data } = pointer;
    if (this.#records.usesStorage)
      tabStorage.set(this.#records.stored.keyOf(kind, id), encode(kind, data));
  }

  /** Moves the records from memory to the browser's storage. */
  flush(): void {
    this.#records.flush(() => this.#entries);
  }

  /** Skip pruning here: two tabs would keep deleting and restoring each other's games. */
  writeAgain(): void {
    this.hasPlayerActed = this.#isTouched = true;
    this.write();
    this.#records.flush();
  }

  /** Whether a game that was making room has removed a record of the game in play. */
  hasLost(key: string): boolean {
    if (!this.#records.usesStorage || !this.record || !isBoundKept()) return false;
    const isOwn = ({ kind, id }: Entry) => this.#records.stored.keyOf(kind, id) === key;
    return originStorage.get(key) === null && this.#entries.some(isOwn);
  }

  get #storedPointer(): Pointer | undefined {
    const id = pointerId(hashOfSetup(this.setup), this.pageKey);
    return this.#records.get(this.games.kinds.pointer, id);
  }

  #add(playthrough: Playthrough<Game>): void {
    for (const entry of this.#entriesOf(playthrough)) this.#records.add(entry);
    // A game that has had to branch has been given another id.
    const { record } = this.games.writerOf(playthrough);
    if (record?.lineage.length) record.id = this.games.find(record)?.id ?? record.id;
  }

  /** The game's own record, if it has one, and the records of its levels. */
  #entriesOf(playthrough: Playthrough<Game>): Entry[] {
    const { record, snapshot } = this.games.writerOf(playthrough);
    if (!record) return [];
    const [{ id, ...data }, { collection }] = [record, snapshot];
    // A collection that was resumed does not know its file's name.
    const title =
      collection?.title || (collection && this.#records.get(OPENED, collection.id)?.title);
    const levels = collectionEntries(
      collection && { ...collection, title: title ?? '' },
      data.playedAt,
    );
    return data.lineage.length ? [...levels, { kind: this.games.kinds.play, id, data }] : levels;
  }

  /** A game that only stands in for the page's file has no setup, and so no pointer. */
  #pointerTo(record: GameRecord | undefined): Entry<Pointer>[] {
    const setup = hashOfSetup(this.setup);
    if (!record || !setup) return [];
    const { id, ...play } = record;
    const previous = this.#inPlay?.previous && this.games.writerOf(this.#inPlay.previous).record;
    const data: Pointer = {
      playedAt: play.playedAt,
      levels: play.levels,
      ...referenceTo({ id, lineage: play.lineage }),
      aside: previous && referenceTo(previous),
      unplayed: play.lineage.length ? undefined : play,
    };
    return [{ kind: this.games.kinds.pointer, id: pointerId(setup, this.pageKey), data }];
  }

  /** Later than any record that this one must beat, whatever the clock of another device said. */
  #now(...rivals: (Dated | undefined)[]): number {
    const times = rivals.map((rival) => rival?.playedAt ?? 0);
    return (this.#lastPlayedAt = Math.max(Date.now() - 1, this.#lastPlayedAt, ...times) + 1);
  }
}
