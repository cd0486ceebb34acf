// The records that every game has. Those with `playedAt`, and levels, may be dropped to make room.
import * as v from 'valibot';
import type { RecordKind } from './records.js';
import { followsFrom, type Lineage } from './lineage.js';
import type { Shape } from './encoding.js';
import { count, listOf } from './shapes.js';

export const VERSION = 2;

export interface Dated {
  /** Milliseconds since 1970, or 0 if that is not known. */
  playedAt: number;
  /** The id of the levels that it needs. */
  levels?: string;
}

/** One game. Each game's `stored.ts` has the shape of `game`. */
export interface Play extends Dated {
  /** A hash of what the page asked for when it was last played. Empty for a stand-in. */
  setup: string;
  /** Empty until it is a record of its own. */
  lineage: Lineage;
  game: unknown;
}

/** Finds a game, even one that has had to branch. `lineage` is its last writer only. */
export interface Reference {
  id: string;
  lineage: Lineage;
}

/** The latest game of one page and setup. */
export interface Pointer extends Dated, Reference {
  /** The previous game, which one undo brings back. */
  aside?: Reference;
  /** A game that nobody has moved in has no record of its own. */
  unplayed?: Play;
}

/** A collection that has been played. `level` is the last one, from 1. */
export interface Opened extends Dated {
  title: string;
  count: number;
  level: number;
}

/** Text of `size` bytes, deflated, in Base64. */
export interface PackedLevels {
  size: number;
  packed: string;
}

const MAX_UNPACKED_BYTES = 2 ** 26;
const LAST_DATE = 8e15;

export const datedShape = v.object({
  playedAt: v.pipe(count, v.maxValue(LAST_DATE)),
  levels: v.optional(v.string()),
});
const lineage = listOf(v.pipe(v.tuple([v.string(), count]), v.readonly()));
const reference = v.object({ id: v.string(), lineage });

function later<Data extends Dated>(kept: Data, other: Data): Data {
  return other.playedAt > kept.playedAt ? other : kept;
}

function further(kept: Play, other: Play): Play | undefined {
  const keptFollows = followsFrom(kept.lineage, other.lineage);
  const otherFollows = followsFrom(other.lineage, kept.lineage);
  if (keptFollows && otherFollows) return later(kept, other);
  if (keptFollows) return kept;
  return otherFollows ? other : undefined;
}

export interface GameKinds {
  play: RecordKind<Play>;
  pointer: RecordKind<Pointer>;
}

export function gameKinds(game: Shape<unknown>): GameKinds {
  const play = v.object({ ...datedShape.entries, setup: v.string(), lineage, game });
  const pointer = v.object({
    ...datedShape.entries,
    ...reference.entries,
    aside: v.optional(reference),
    unplayed: v.optional(play),
  });
  return {
    play: { name: 'play', version: VERSION, shape: play, merge: further },
    pointer: { name: 'place', version: VERSION, shape: pointer, merge: later },
  };
}

/** A best has not changed since version 1, so an older script on the same site still shares it. */
export function bestKind<Best>(
  shape: Shape<Best>,
  better: (one: Best, other: Best) => Best,
): RecordKind<Best> {
  return { name: 'best', version: 1, shape, merge: better };
}

export const OPENED: RecordKind<Opened> = {
  name: 'opened',
  version: VERSION,
  shape: v.object({ ...datedShape.entries, title: v.string(), count, level: count }),
  merge: later,
};

/** Its id comes from its content, and it is stored once for all values of `storage-key`. */
export const LEVELS: RecordKind<PackedLevels> = {
  name: 'levels',
  version: VERSION,
  shape: v.object({ size: v.pipe(count, v.maxValue(MAX_UNPACKED_BYTES)), packed: v.string() }),
  merge: (kept) => kept,
};
