// Square's records. Every field is spelled out, so that no rename elsewhere changes them.
import * as v from 'valibot';
import {
  bestKind,
  count,
  decode,
  directionNumber,
  LevelPacker,
  listOf,
} from '../shared/storage/index.js';
import type { CollectionInfo, Format, Snapshot, Version1Page } from '../shared/storage/index.js';
import { levelOf } from './engine/board.js';
import { PROBLEM_REASONS } from './engine/check-level.js';
import { MAX_CELLS } from './engine/parse-levels.js';
import { boardIdsOf, hasTurns, OWN_PACK, type Attempt, type Pack, type Play } from './play.js';

/** For each turn, its direction and the cell that fell. */
const history = listOf(v.pipe(v.tuple([directionNumber, count]), v.readonly()));

/** A `packId` of 0 is the game's own levels. */
const game = v.object({
  packId: count,
  level: count,
  /** Absent before version 3. */
  board: v.optional(v.string()),
  id: v.optional(v.string()),
  seed: v.string(),
  history,
  earlier: listOf(history),
  isHelped: v.optional(v.boolean()),
  isWon: v.boolean(),
});

const level = v.object({
  title: v.string(),
  rows: listOf(v.string()),
  seed: v.optional(v.string()),
});

const problem = v.object({
  line: count,
  column: count,
  reason: v.picklist(PROBLEM_REASONS),
  message: v.string(),
});

const pack = v.object({ id: count, levels: listOf(level), problems: listOf(problem) });

type StoredGame = v.InferOutput<typeof game>;
type PackRecord = v.InferOutput<typeof pack>;

function packRecord({ id, levels, problems }: Pack): PackRecord {
  return {
    id,
    levels: levels.map(({ title, rows, seed }) => ({ title, rows, seed })),
    problems: problems.map(({ line, column, reason, message }) => {
      return { line, column, reason, message };
    }),
  };
}

function packFrom(stored: PackRecord): Pack | undefined {
  const levels = stored.levels.map(({ rows, title, seed }) => levelOf(rows, title, seed));
  const fit = levels.every(({ width, height }) => width && width * height <= MAX_CELLS);
  return levels.length && fit ? { ...stored, levels } : undefined;
}

const PACKER = new LevelPacker({ shape: pack, toData: packRecord, fromData: packFrom });

function collectionOf(played: Pack, level: number): CollectionInfo {
  const { id, name = '', levels } = played;
  const pack = played === OWN_PACK ? undefined : () => PACKER.pack(played);
  return { id: String(id), title: '', name, count: levels.length, level, pack };
}

/** A version 1 game whose file was too large to store knows only its id. */
function snapshotOf(
  played: Pack | number,
  attempt: Attempt & { level: number },
  isWon = false,
): Snapshot<StoredGame> {
  const { level, id, seed, history, earlier, isHelped } = attempt;
  const packId = typeof played === 'number' ? played : played.id;
  const board = typeof played === 'number' ? undefined : boardIdsOf(played.levels).ids[level - 1];
  return {
    game: { packId, level, board, id, seed, history, earlier, isHelped, isWon },
    hasMoves: hasTurns(attempt),
    isFinished: isWon,
    collection: typeof played === 'number' ? undefined : collectionOf(played, level),
  };
}

const attempt1 = v.object({ level: count, seed: v.string(), history });
const GAME_1 = {
  version: 1,
  shape: v.object({
    setup: v.string(),
    packId: count,
    attempt: attempt1,
    aside: v.optional(attempt1),
  }),
};
/** The last file that was opened. */
const LEVELS_1 = { version: 1, shape: pack };

function readVersion1(text: string, levels: string | null): Version1Page<StoredGame> | undefined {
  const [old, record] = [decode(GAME_1, text), decode(LEVELS_1, levels)];
  const file = record && packFrom(record);
  if (!old || (levels && !file)) return undefined;
  if (file) file.name = file.levels[0].title;
  const played = [OWN_PACK, file].find((each) => each?.id === old.packId) ?? old.packId;
  return {
    setup: old.setup,
    current: snapshotOf(played, { ...old.attempt, earlier: [] }),
    previous: old.aside && snapshotOf(played, { ...old.aside, earlier: [] }),
    leftFile: file && file !== played ? collectionOf(file, 1) : undefined,
  };
}

/** The fewest turns, by board and seed. */
export const BEST = bestKind(count, Math.min);

export const FORMAT: Format<Play, Pack, StoredGame> = {
  name: 'square',
  shape: game,
  best: BEST,
  toSnapshot: ({ collection, index, attempt, isWon }) =>
    snapshotOf(collection, { ...attempt, level: index + 1 }, isWon),
  lacksBoard: ({ board }) => !board,
  fromRecord({ packId, level, board, isWon, ...attempt }, collection = OWN_PACK) {
    const byNumber = collection.id === packId ? level - 1 : -1;
    const index = board ? boardIdsOf(collection.levels).indexOf(board) : byNumber;
    return collection.levels[index] && { collection, index, attempt, isWon };
  },
  packer: PACKER,
  readVersion1,
};
