// Sokoban's records. Every field is spelled out, so that no rename elsewhere changes them.
import * as v from 'valibot';
import { count, decode, LevelPacker } from '../shared/storage/index.js';
import type { CollectionInfo, Format, Snapshot, Version1Page } from '../shared/storage/index.js';
import {
  builtInSet,
  hasMoves,
  readLevelSet,
  type Attempt,
  type LevelSet,
  type Play,
} from './level-set.js';
import { boardIdsOf } from './set-id.js';
import { SOLVED } from './stored-progress.js';

/** LURD, with `!` for each restart. */
const moves = v.pipe(v.string(), v.regex(/^[lurd!]*$/i));

const game = v.object({
  setId: v.string(),
  index: count,
  /** Absent before version 3. */
  board: v.optional(v.string()),
  log: moves,
  future: moves,
  helped: v.optional(v.array(count)),
  isWon: v.boolean(),
});

type StoredGame = v.InferOutput<typeof game>;

export const PACKER = new LevelPacker({
  shape: v.object({
    text: v.string(),
    isFile: v.boolean(),
    former: v.optional(
      v.object({ id: v.string(), indexes: v.array(v.union([count, v.literal(-1)])) }),
    ),
  }),
  toData: ({ text = '', isFile, former }: LevelSet) => ({
    text,
    isFile,
    ...(former && { former: { id: former.id, indexes: former.indexes } }),
  }),
  fromData: ({ text, isFile, former }) => {
    const set = readLevelSet(text, isFile);
    // A file is stored as we write it, which no longer shows how it was once misread.
    return set && former?.indexes.length === set.levels.length ? { ...set, former } : set;
  },
});

/** A stored game as one on this set. Without its board, it must be of this set or of the set's former id. */
function playOn(collection: LevelSet, stored: StoredGame): Play | undefined {
  const { id, former, levels } = collection;
  const { setId, log, future, helped, isWon } = stored;
  const formerIndex = setId === former?.id ? former.indexes.indexOf(stored.index) : -1;
  const byNumber = setId === id ? stored.index : formerIndex;
  const index = stored.board ? boardIdsOf(levels).indexOf(stored.board) : byNumber;
  return levels[index] && { collection, index, attempt: { log, future, helped }, isWon };
}

function collectionOf(set: LevelSet, index: number): CollectionInfo {
  const { id, title, name = '', levels, text } = set;
  const pack = text ? () => PACKER.pack(set) : undefined;
  return { id, title, name, count: levels.length, level: index + 1, pack };
}

/** A version 1 game on the page's own levels knows only their id. */
function snapshotOf(
  set: LevelSet | string,
  index: number,
  attempt: Attempt,
  isWon = false,
): Snapshot<StoredGame> {
  const { log, future, helped } = attempt;
  const setId = typeof set === 'string' ? set : set.id;
  const board = typeof set === 'string' ? undefined : boardIdsOf(set.levels).ids[index];
  return {
    game: {
      setId,
      index,
      board,
      log,
      future,
      ...(helped?.length && { helped: [...helped] }),
      isWon,
    },
    hasMoves: hasMoves(attempt),
    isFinished: isWon,
    collection: typeof set === 'string' ? undefined : collectionOf(set, index),
  };
}

const attempt1 = v.object({
  index: count,
  log: v.optional(moves, ''),
  future: v.optional(moves, ''),
});
const GAME_1 = {
  version: 1,
  shape: v.object({
    setup: v.string(),
    setId: v.string(),
    aside: v.optional(attempt1),
    ...attempt1.entries,
  }),
};
/** The last file that was opened, as SOK text. */
const LEVELS_1 = { version: 1, shape: v.string() };

/** Version 1 kept a copy of a file for each page. */
let lastFile: { record: string | null; set?: LevelSet } = { record: null };

function readFile1(record: string | null): LevelSet | undefined {
  if (record === lastFile.record) return lastFile.set;
  const text = decode(LEVELS_1, record);
  const set = text ? readLevelSet(text, true) : undefined;
  lastFile = { record, set };
  return set;
}

function readVersion1(text: string, levels: string | null): Version1Page<StoredGame> | undefined {
  const old = decode(GAME_1, text);
  const file = readFile1(levels);
  if (!old || (levels && !file)) return undefined;
  const set = file?.id === old.setId ? file : old.setId;
  return {
    setup: old.setup,
    current: snapshotOf(set, old.index, old),
    previous: old.aside && snapshotOf(set, old.aside.index, old.aside),
    leftFile: file && file !== set ? collectionOf(file, 0) : undefined,
  };
}

export const FORMAT: Format<Play, LevelSet, StoredGame> = {
  name: 'sokoban',
  shape: game,
  best: SOLVED,
  toSnapshot: ({ collection, index, attempt, isWon }) =>
    snapshotOf(collection, index, attempt, isWon),
  lacksBoard: ({ board }) => !board,
  fromRecord: (stored, set = builtInSet()) => playOn(set, stored),
  packer: PACKER,
  readVersion1,
};
