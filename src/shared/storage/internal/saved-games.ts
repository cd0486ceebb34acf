import type { InPlay, Playthrough } from '../../controller/controller.js';
import { tabStorage } from './browser-storage.js';
import { newestFirst } from './dates.js';
import { decode } from './encoding.js';
import type { Format } from './format.js';
import { GameWriter, type GameRecord } from './game-writer.js';
import {
  gameKinds,
  LEVELS,
  type GameKinds,
  type Pointer,
  type Reference,
  type Served,
} from './kinds.js';
import { followsFrom, furthestCopies, gameIdOf } from './lineage.js';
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

export interface SavedInPlay<Game> extends InPlay<Game> {
  current: SavedGame<Game>;
  served?: Served;
}

/** Levels to try for a game whose own are not stored. */
export type LevelsAtHand<Levels> = () => Levels | undefined;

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

  /** Newest first, without the copies that have been played further. */
  list(gameId = ''): GameRecord[] {
    const entries = this.records.list(this.kinds.play, gameId);
    const copies = entries.map(({ id, data }) => ({ ...data, id }));
    return furthestCopies(copies.sort((a, b) => newestFirst(a, b) || (a.id < b.id ? -1 : 1)));
  }

  /** Gives a game where it is now, however far another tab has played it. */
  find({ id, lineage }: Reference): GameRecord | undefined {
    const copies = this.list(gameIdOf(id));
    return copies.find((copy) => followsFrom(copy.lineage, lineage)) ?? copies[0];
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

  /** Reads a game on stored levels. A level may be in several collections, so a pointer names its own. */
  open(
    record: GameRecord | undefined,
    atHand?: LevelsAtHand<Levels>,
    { levels: id }: { levels?: string } = record ?? {},
  ): SavedGame<Game> | undefined {
    if (!record) return undefined;
    const stored = this.levels(id);
    const saved = stored || !id ? this.read(record, stored) : undefined;
    const other = saved ? undefined : atHand?.();
    return other ? this.read(record, other) : saved;
  }

  follow(pointer: Pointer, atHand?: LevelsAtHand<Levels>): SavedInPlay<Game> | undefined {
    const { id, unplayed, playedAt, aside, served } = pointer;
    const record = this.find(pointer) ?? (unplayed && { ...unplayed, id, playedAt });
    // A move since the pointer was written has used up the undo.
    const hasPrevious = record && aside && followsFrom(pointer.lineage, record.lineage);
    const previous = hasPrevious ? this.open(this.find(aside), atHand) : undefined;
    const current = this.open(record, atHand, pointer);
    return current && { current, previous, served };
  }

  /** What a page may resume with a setup: this tab's own game, and then the latest of any tab. */
  pointersFor(setup: string, pageKey: string): Pointer[] {
    const [{ records }, kind] = [this, this.kinds.pointer];
    const id = pointerId(hashOfSetup(setup), pageKey);
    const isStored = records.usesStorage && records.stored.get(kind, id);
    const own = isStored && decode(kind, tabStorage.get(records.stored.keyOf(kind, id)));
    return [own || [], records.get(kind, id) ?? []].flat();
  }

  levels(id: string | undefined): Levels | undefined {
    const data = id && this.records.get(LEVELS, id);
    return data ? this.format.packer?.unpack({ kind: LEVELS, id, data }) : undefined;
  }

  /** Gives the games of earlier versions the boards of their levels, by which any collection finds them. */
  addBoards(): void {
    if (!this.format.lacksBoard) return;
    const old = this.list().filter(({ game }) => this.format.lacksBoard?.(game));
    // By collection, so that each is unpacked once.
    for (const record of old.sort(({ levels: a = '' }, { levels: b = '' }) => a.localeCompare(b))) {
      const [saved, { id, ...play }] = [this.open(record), record];
      if (!saved) continue;
      const { game } = this.format.toSnapshot(saved.game);
      // Of two copies with the same moves, the later one counts.
      this.records.add({
        kind: this.kinds.play,
        id,
        data: { ...play, game, playedAt: play.playedAt + 1 },
      });
    }
  }
}
