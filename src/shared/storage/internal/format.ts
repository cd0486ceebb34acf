import type { Shape } from './encoding.js';
import { OPENED, type Opened, type PackedLevels } from './kinds.js';
import type { Entry, RecordKind } from './records.js';

/** The levels that a game is played on, as the list of collections shows them. */
export interface CollectionInfo extends Omit<Opened, 'playedAt' | 'levels'> {
  id: string;
  /** Absent for the built-in levels. Packing takes time, so it waits until it is needed. */
  pack?: () => Entry<PackedLevels>;
}

/** A game as it stands, in the form that is stored. */
export interface Snapshot<Stored> {
  game: Stored;
  /** Whether there is anything to lose. */
  hasMoves: boolean;
  /** The start of the game's id, by which the games of one level are found. Each part ends in a colon. */
  idPrefix: string;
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
  /** Nothing if the game cannot be played on `levels`, nor on the built-in ones. */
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
  const { id, title, count, level } = collection;
  const levels = collection.pack?.();
  const data: Opened = { playedAt, levels: levels?.id, title, count, level };
  return [{ kind: OPENED, id, data }, ...(levels ? [levels] : [])];
}
