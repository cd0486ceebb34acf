import type { InPlay, Playthrough } from '../../controller/controller.js';
import { tabStorage } from './browser-storage.js';
import { dateAfter, type Dated } from './dates.js';
import { encode } from './encoding.js';
import { collectionEntries, type CollectionInfo } from './format.js';
import type { GameRecord } from './game-writer.js';
import { isStorable, OPENED, type Pointer, type Reference, type Served } from './kinds.js';
import { followsFrom, gameIdOf } from './lineage.js';
import { hashOfSetup, pointerId } from './page-key.js';
import type { RecordStore } from './record-store.js';
import type { Entry } from './records.js';
import type { LevelsAtHand, SavedGames, SavedInPlay } from './saved-games.js';

/** The game in play, and what the page asks for. A game that only stands in for the page's file has no setup. */
export interface Situation<Game> extends InPlay<Game> {
  setup: string;
  served?: Served;
}

const referenceTo = ({ id, lineage }: Reference): Reference => ({ id, lineage: lineage.slice(-1) });

/** Writes the game in play under one `storage-key` to a record of its own, and points the page at it. */
export class GameInPlay<Game, Levels> {
  hasPlayerActed = false;
  situation?: Situation<Game>;
  readonly games: SavedGames<Game, Levels>;
  /** Empty with a `storage-key`, which is the same on every page. */
  readonly pageKey: () => string;
  readonly #records: RecordStore;
  /** Whether the next write counts as playing the game, even with the board as it was. */
  #isTouched = false;
  /** The page's pointer, and the game that it named when this widget last looked. */
  #pointer = { id: '', gameId: '' };
  #lastWrite: Dated = { playedAt: 0 };

  constructor(games: SavedGames<Game, Levels>, pageKey: () => string) {
    this.games = games;
    this.pageKey = pageKey;
    this.#records = games.records;
  }

  /** As of the last write. */
  get record(): GameRecord | undefined {
    return this.situation && this.games.writerOf(this.situation.current).record;
  }

  /** What a backup holds of a game that only the page has moved, and that is therefore not stored. */
  get unstoredEntries(): Entry[] {
    const writer = this.situation && this.games.writerOf(this.situation.current);
    const { hasMoves, collection } = writer?.snapshot ?? {};
    if (!writer || !hasMoves || (!writer.hasChanged && this.#storedPointer)) return [];
    const record = { ...writer.draft(this.#setupHash, 0), lineage: [] };
    const levels = collection?.pack?.();
    return [...this.#pointerTo(record), ...(levels && record.setup ? [levels] : [])];
  }

  get canStoreLevels(): boolean {
    const levels = this.#collection?.pack?.();
    return !levels || isStorable(levels);
  }

  /** Notes what is in play after a change. The game that has left play keeps its last moves. */
  track(situation: Situation<Game>, isResumed: boolean): void {
    const old = this.situation;
    if (old && old.current !== situation.current) {
      // A resumed game is older than a write now would be, and must stay the page's latest.
      if (!isResumed) this.write();
      this.keep(old.current);
    }
    this.situation = situation;
    const isNewPointer = this.#pointerId !== this.#pointer.id;
    if (isNewPointer) this.#lookAtPointer();
    if (old?.current !== situation.current) this.#isTouched = !isResumed;
    else this.#isTouched ||= isNewPointer || old.served?.fileId !== situation.served?.fileId;
  }

  noteAction(): void {
    this.hasPlayerActed = this.#isTouched = true;
  }

  /** Records the moves of a game that no write has reached yet, and leaves the pointer alone. */
  keep(playthrough: Playthrough<Game>, playedAt?: number): void {
    const writer = this.games.writerOf(playthrough);
    if (!playthrough.isPlayed || !writer.hasChanged) return;
    this.#update(playthrough, writer.record?.setup ?? '', playedAt ?? this.#now(writer.record));
  }

  /** Lists the collection in play, played or not, so that the player can come back to it. */
  keepCollection(): void {
    const collection = this.#collection;
    if (!collection || this.#records.get(OPENED, collection.id)) return;
    for (const entry of collectionEntries(collection, this.#now())) this.#records.add(entry);
  }

  /** Brings the records of the game in play up to date, in memory. What has not changed is not written again. */
  write(): void {
    if (!this.situation || !this.hasPlayerActed) return;
    const { current, previous } = this.situation;
    const writer = this.games.writerOf(current);
    this.games.version1.migrate();
    if (previous) this.keep(previous);
    if (!this.#isTouched && !writer.hasChanged) return;
    const opened = this.#collection && this.#records.get(OPENED, this.#collection.id);
    this.#update(current, this.#setupHash, this.#now(writer.record, this.#storedPointer, opened));
    this.#isTouched = false;
    this.#point();
  }

  /** Makes an imported game this page's own, without dating it anew. */
  adopt(): void {
    this.hasPlayerActed = true;
    this.#point();
  }

  #point(): void {
    for (const pointer of this.#pointerTo(this.record)) {
      this.#records.add(pointer);
      this.#pointer = { id: pointer.id, gameId: gameIdOf(pointer.data.id) };
      this.#setTabPointer(encode(pointer.kind, pointer.data));
    }
  }

  /** Moves the records from memory to the browser's storage. */
  flush(): void {
    this.#records.flush(() => {
      const { current, previous } = this.situation ?? {};
      return [previous, current].flatMap((each) => (each ? this.#entriesOf(each) : []));
    });
  }

  /** The site has wiped its storage, as at a logout. Nothing is written again until the player acts. */
  forget(): void {
    this.hasPlayerActed = false;
    for (const each of [this.situation?.current, this.situation?.previous])
      if (each) each.isPlayed = false;
    this.#records.forget();
    this.#setTabPointer(null);
  }

  /** The game in play, if another tab or device has played it further. */
  playedOn(atHand: LevelsAtHand<Levels>): SavedInPlay<Game> | undefined {
    const { record } = this;
    const stored = record && this.games.find(record);
    const isFurther =
      stored &&
      !followsFrom(record.lineage, stored.lineage) &&
      followsFrom(stored.lineage, record.lineage);
    const current = isFurther && this.games.open(stored, atHand, record);
    return current ? { current, served: this.situation?.served } : undefined;
  }

  /** Another game that a reload would show, if one has taken this one's place since the last look. */
  playedInstead(atHand: LevelsAtHand<Levels>): SavedInPlay<Game> | undefined {
    const before = this.#pointer.gameId;
    const pointer = this.#lookAtPointer();
    const known = [before, gameIdOf(this.record?.id ?? '')];
    return pointer && !known.includes(this.#pointer.gameId)
      ? this.games.follow(pointer, atHand)
      : undefined;
  }

  get #setupHash(): string {
    return hashOfSetup(this.situation?.setup ?? '');
  }

  get #pointerId(): string {
    return pointerId(this.#setupHash, this.pageKey());
  }

  get #storedPointer(): Pointer | undefined {
    return this.#records.get(this.games.kinds.pointer, this.#pointerId);
  }

  get #collection(): CollectionInfo | undefined {
    return this.situation && this.games.writerOf(this.situation.current).snapshot.collection;
  }

  #lookAtPointer(): Pointer | undefined {
    const pointer = this.games.pointersFor(this.situation?.setup ?? '', this.pageKey()).at(0);
    this.#pointer = { id: this.#pointerId, gameId: gameIdOf(pointer?.id ?? '') };
    return pointer;
  }

  #setTabPointer(text: string | null): void {
    if (!this.#records.usesStorage) return;
    const key = this.#records.stored.keyOf(this.games.kinds.pointer, this.#pointerId);
    if (!tabStorage.set(key, text)) tabStorage.set(key, null);
  }

  #update(playthrough: Playthrough<Game>, setup: string, playedAt: number): void {
    const [writer, kind] = [this.games.writerOf(playthrough), this.games.kinds.play];
    const oldId = writer.record?.id ?? '';
    const { id, lineage } = writer.update(setup, playedAt);
    for (const entry of this.#entriesOf(playthrough)) this.#records.add(entry);
    // The record that the game was read from is needless, unless its own tab has played on.
    const old = id === oldId ? undefined : this.#records.get(kind, oldId);
    if (old && followsFrom(lineage, old.lineage)) this.#records.remove(kind, oldId);
  }

  /** The game's own record, if it has one, and the records of its levels. */
  #entriesOf(playthrough: Playthrough<Game>): Entry[] {
    const { record, snapshot } = this.games.writerOf(playthrough);
    if (!record) return [];
    const [{ id, ...data }, { collection }] = [record, snapshot];
    // A collection keeps the name that it is listed under, whatever file it comes in next.
    const listed = collection && {
      ...collection,
      name: this.#records.get(OPENED, collection.id)?.title ?? collection.name,
    };
    const levels = collectionEntries(listed, data.playedAt);
    return data.lineage.length ? [...levels, { kind: this.games.kinds.play, id, data }] : levels;
  }

  #pointerTo(record: GameRecord | undefined): Entry<Pointer>[] {
    if (!record || !this.situation?.setup) return [];
    const [{ id, ...play }, { previous, served }] = [record, this.situation];
    const aside = previous && this.games.writerOf(previous).record;
    const data: Pointer = {
      playedAt: play.playedAt,
      levels: play.levels,
      ...referenceTo({ id, lineage: play.lineage }),
      aside: aside && referenceTo(aside),
      unplayed: play.lineage.length ? undefined : play,
      served,
    };
    return [{ kind: this.games.kinds.pointer, id: this.#pointerId, data }];
  }

  #now(...rivals: (Dated | undefined)[]): number {
    this.#lastWrite = { playedAt: dateAfter(this.#lastWrite, ...rivals) };
    return this.#lastWrite.playedAt;
  }
}
