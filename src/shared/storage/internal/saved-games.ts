import type { InPlay, Playthrough } from '../../controller/controller.js';
import { tabStorage } from './browser-storage.js';
import { decode } from './encoding.js';
import type { Format } from './format.js';
import { GameWriter, type GameRecord } from './game-writer.js';
import { gameKinds, LEVELS, type GameKinds, type Pointer, type Reference } from './kinds.js';
import { followsFrom } from './lineage.js';
import { trunkOf } from './merge.js';
import { hashOfSetup, pointerId } from './page-key.js';
import type { RecordStore } from './record-store.js';
import { Version1 } from './version-1.js';

/** A game from storage, ready to be put in play. */
export interface SavedGame<Game> extends Playthrough<Game> {
  readonly id: string;
  /** Milliseconds since 1970, or 0 if that is not known. */
  readonly playedAt: number;
  /** Whether it was last played with this setup. */
  readonly hasSetup: (setup: string) => boolean;
}

export type SavedInPlay<Game> = InPlay<Game> & { current: SavedGame<Game> };

/** Levels to try for a game whose record has none at hand. */
export type LevelsAtHand<Levels> = () => Levels | undefined;

export const newestFirst = (a: { playedAt: number }, b: { playedAt: number }): number =>
  b.playedAt - a.playedAt;

/** Finds games among the records of one `storage-key`, and turns them back into playthroughs. */
export class SavedGames<Game, Levels> {
  readonly kinds: GameKinds;
  readonly format: Format<Game, Levels>;
  readonly records: RecordStore;
  readonly version1: Version1;
  readonly #writers = new WeakMap<Playthrough<Game>, GameWriter<Game>>();

  constructor(format: Format<Game, Levels>, records: RecordStore) {
    this.kinds = gameKinds(format.shape);
    this.format = format;
    this.records = records;
    this.version1 = new Version1(format, this.kinds, records);
  }

  writerOf(playthrough: Playthrough<Game>, record?: GameRecord): GameWriter<Game> {
    const writer =
      this.#writers.get(playthrough) ?? new GameWriter(playthrough, this.format, record);
    this.#writers.set(playthrough, writer);
    return writer;
  }

  /** Newest first. */
  list(idPrefix: string): GameRecord[] {
    const entries = this.records.list(this.kinds.play, idPrefix);
    return entries.map(({ id, data }) => ({ ...data, id })).sort(newestFirst);
  }

  /** Gives a game where it is now, however far another tab has played it. */
  find({ id, lineage }: Reference): GameRecord | undefined {
    const isIt = (play: Pick<Reference, 'lineage'>) => followsFrom(play.lineage, lineage);
    const play = this.records.get(this.kinds.play, id);
    if (play && isIt(play)) return { ...play, id };
    return this.list(trunkOf(id)).find(isIt) ?? (play && { ...play, id });
  }

  /** Nothing if the game cannot be played on these levels. */
  read(record: GameRecord, levels?: Levels): SavedGame<Game> | undefined {
    const game = this.format.fromRecord(record.game, levels);
    if (!game) return undefined;
    const { id, playedAt } = record;
    const hasSetup = (setup: string) => hashOfSetup(setup) === record.setup;
    const saved = { id, playedAt, game, isPlayed: true, hasSetup };
    this.writerOf(saved, record);
    return saved;
  }

  /** Reads a game together with the levels that were stored for it. */
  open(record: GameRecord | undefined, atHand: LevelsAtHand<Levels>): SavedGame<Game> | undefined {
    return record && (this.read(record, this.levels(record.levels)) ?? this.read(record, atHand()));
  }

  follow(pointer: Pointer, atHand: LevelsAtHand<Levels>): SavedInPlay<Game> | undefined {
    const { id, unplayed, playedAt, aside } = pointer;
    const record = this.find(pointer) ?? (unplayed && { ...unplayed, id, playedAt });
    // A move since the pointer was written has used up the undo.
    const hasPrevious = record && aside && followsFrom(pointer.lineage, record.lineage);
    const previous = hasPrevious ? this.open(this.find(aside), atHand) : undefined;
    const current = this.open(record, atHand);
    return current && { current, previous };
  }

  /** This tab's own game with a setup, or else the latest of any tab. */
  resume(
    setup: string,
    pageKey: string,
    atHand: LevelsAtHand<Levels>,
  ): SavedInPlay<Game> | undefined {
    const [{ records }, kind] = [this, this.kinds.pointer];
    const id = pointerId(hashOfSetup(setup), pageKey);
    const latest = records.get(kind, id);
    const isStored = records.usesStorage && records.stored.get(kind, id);
    const own = isStored && decode(kind, tabStorage.get(records.stored.keyOf(kind, id)));
    return (own && this.follow(own, atHand)) || (latest && this.follow(latest, atHand));
  }

  levels(id: string | undefined): Levels | undefined {
    const data = id && this.records.get(LEVELS, id);
    return data ? this.format.packer?.unpack({ kind: LEVELS, id, data }) : undefined;
  }
}
