// The records that every game has.
import * as v from 'valibot';
import { LAST_DATE, later, type Dated } from './dates.js';
import type { Shape } from './encoding.js';
import { followsFrom, type Lineage } from './lineage.js';
import type { RecordKind } from './records.js';
import { count, listOf } from './shapes.js';

export const VERSION = 3;

/** One game. Each game's `stored.ts` has the shape of `game`. */
export interface Play extends Dated {
  /** A hash of what the page asked for when the game was last played. Empty for a stand-in. */
  setup: string;
  /** Empty until the game is a record of its own. */
  lineage: Lineage;
  isFinished?: boolean;
  game: unknown;
}

/** Finds a game, however far it has been played since. `lineage` is its last writer only. */
export interface Reference {
  id: string;
  lineage: Lineage;
}

/** What the page last served, by which a later visit sees that its file has changed. */
export interface Served {
  fileId: string;
  /** Whether the game in play is on that file's levels, which the page can give again. */
  isInPlay: boolean;
}

/** The latest game of one page and setup. */
export interface Pointer extends Dated, Reference {
  /** The previous game, which one undo brings back. */
  aside?: Reference;
  /** A game that nobody has moved in has no record of its own. */
  unplayed?: Play;
  served?: Served;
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

const dated = { playedAt: v.pipe(count, v.maxValue(LAST_DATE)), levels: v.optional(v.string()) };
const lineage = listOf(v.pipe(v.tuple([v.string(), count]), v.readonly()));
const reference = v.object({ id: v.string(), lineage });

function further(kept: Play, other: Play): Play {
  const keptFollows = followsFrom(kept.lineage, other.lineage);
  if (keptFollows === followsFrom(other.lineage, kept.lineage)) return later(kept, other);
  return keptFollows ? kept : other;
}

export interface GameKinds {
  play: RecordKind<Play>;
  pointer: RecordKind<Pointer>;
}

/** Version 2 has no `isFinished`. There a game of 2048 is `over` or has an `ending`, and a level `isWon`. */
function withFinished(given: unknown): unknown {
  const { game } = (given ?? {}) as {
    game?: { game?: { over?: unknown }; ending?: unknown; isWon?: unknown };
  };
  return game?.game?.over || game?.ending || game?.isWon
    ? { ...(given as object), isFinished: true }
    : given;
}

export function gameKinds(game: Shape<unknown>): GameKinds {
  const isFinished = v.optional(v.boolean());
  const play = v.pipe(
    v.unknown(),
    v.transform(withFinished),
    v.object({ ...dated, setup: v.string(), lineage, isFinished, game }),
  );
  const pointer = v.object({
    ...dated,
    ...reference.entries,
    aside: v.optional(reference),
    unplayed: v.optional(play),
    served: v.optional(v.object({ fileId: v.string(), isInPlay: v.boolean() })),
  });
  return {
    play: { name: 'play', version: VERSION, shape: play, merge: further },
    pointer: { name: 'place', version: VERSION, shape: pointer, merge: later },
  };
}

/** A best has not changed since version 1. */
export function bestKind<Best>(
  shape: Shape<Best>,
  better: (one: Best, other: Best) => Best,
): RecordKind<Best> {
  return { name: 'best', version: 1, shape, merge: better };
}

export const OPENED: RecordKind<Opened> = {
  name: 'opened',
  version: 2,
  shape: v.object({ ...dated, title: v.string(), count, level: count }),
  merge: later,
};

/** A file's levels. Their id comes from their content, and they are stored once for all values of `storage-key`. */
export const LEVELS: RecordKind<PackedLevels> = {
  name: 'levels',
  version: 2,
  shape: v.object({ size: v.pipe(count, v.maxValue(MAX_UNPACKED_BYTES)), packed: v.string() }),
  merge: (kept) => kept,
};

/** Longer levels are kept only until the page closes. */
const MAX_PACKED_LEVELS = 800_000;

export function isStorable({ kind, data }: { kind: RecordKind; data: unknown }): boolean {
  return kind !== LEVELS || (data as PackedLevels).packed.length <= MAX_PACKED_LEVELS;
}
