import type { Shape } from './encoding.js';
import { OPENED, type Opened, type PackedLevels } from './kinds.js';
import type { Entry, RecordKind } from './records.js';

/** The levels that a game is played on, as the list of collections shows them. */
export interface CollectionInfo extends Omit<Opened, 'playedAt' | 'levels'> {
  id: string;
  /** What to list it as if it has no title and is not listed yet: its file's name. */
  name?: string;
  /** Absent for the built-in levels. Packing takes time, so it waits until it is needed. */
  pack?: () => Entry<PackedLevels>;
}

/** A game as it stands, in the form that is stored. */
export interface Snapshot<Stored> {
  game: Stored;
  /** Whether there is anything to lose. */
  hasMoves: boolean;
  /** A finished game is the first to go when room runs out. */
  isFinished?: boolean;
  collection?: CollectionInfo;
}

/** What one page held in version 1. */
export interface Version1Page<Stored> {
  setup: string;
  current: Snapshot<Stored>;
  previous?: Snapshot<Stored>;
  /** The last file that was opened there, if the game has since left it. */
  leftFile?: CollectionInfo;
}

/** How a game turns into a record and back. Each game's is in its `stored.ts`. */
export interface Format<Game, Levels, Stored = unknown> {
  /** The game's name, in keys and in backups. */
  name: string;
  shape: Shape<Stored>;
  best: RecordKind;
  toSnapshot(game: Game): Snapshot<Stored>;
  /** Whether a record is of an earlier version, and cannot be found by its level's board yet. */
  lacksBoard?(stored: Stored): boolean;
  /** Nothing if the game cannot be played on `levels`, which are by default the built-in ones. */
  fromRecord(stored: Stored, levels?: Levels): Game | undefined;
  packer?: { unpack(entry: Entry<PackedLevels> | undefined): Levels | undefined };
  /** Reads a page's two records. Nothing if the game is unreadable. */
  readVersion1(game: string, levels: string | null): Version1Page<Stored> | undefined;
}

export function collectionEntries(
  collection: CollectionInfo | undefined,
  playedAt: number,
): Entry[] {
  if (!collection) return [];
  const { id, name = '', count, level } = collection;
  const title = collection.title || name;
  const levels = collection.pack?.();
  const data: Opened = { playedAt, levels: levels?.id, title, count, level };
  return [{ kind: OPENED, id, data }, ...(levels ? [levels] : [])];
}
