// The text of `exportData()` and `importData()`.
import * as v from 'valibot';
import { ArcadeError } from '../../core/error.js';
import type { GameInPlay } from './game-in-play.js';
import { LEVELS, OPENED, type Dated } from './kinds.js';
import { isStorable } from './record-store.js';
import type { Entry, RecordKind } from './records.js';
import {
  newestFirst,
  type LevelsAtHand,
  type SavedGames,
  type SavedInPlay,
} from './saved-games.js';
import { encode, decode } from './encoding.js';

/** A browser stores no more than this for a site, so no export is longer. */
const MAX_LENGTH = 5 * 2 ** 20;
const MAX_RECORDS = 50_000;

/** The `cause` of a `too-large` that is about this text, and the key of its translation. */
export const TOO_MUCH_DATA = 'tooMuchData';

const record = v.tuple([v.string(), v.string(), v.unknown()]);
const DATA = { version: 2, shape: v.object({ game: v.string(), records: v.array(record) }) };
type Data = v.InferOutput<typeof DATA.shape>;

function tooLarge(): ArcadeError {
  const message = 'This is too large to be a backup, which has at most 5 MiB.';
  return new ArcadeError('too-large', message, { cause: TOO_MUCH_DATA });
}

export function checkBackupSize(length: number): void {
  if (length > MAX_LENGTH) throw tooLarge();
}

function badData(fault: string): ArcadeError {
  return new ArcadeError('bad-data', `${fault} Nothing was changed.`);
}

/** A database may put the keys of JSON in any order, which must not change the checksum. */
function withKeysSorted(json: string): unknown {
  return JSON.parse(json, (_, value: unknown) => {
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

function decodeData(text: string): Data | undefined {
  try {
    // Trimming also drops the byte order mark that an editor may have added.
    return decode(DATA, JSON.stringify(withKeysSorted(text.trim())));
  } catch {
    return undefined;
  }
}

/** The same records give the same text, in whatever order they come. */
function writeText(name: string, entries: readonly Entry[]): string {
  const byName = new Map(entries.map((entry) => [`${entry.kind.name}:${entry.id}`, entry]));
  const records = [...byName]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { kind, id, data }]): [string, string, unknown] => [kind.name, id, data]);
  return encode(DATA, withKeysSorted(JSON.stringify({ game: name, records })) as Data);
}

/** Checks all of it, or throws an `ArcadeError`. */
function readText(name: string, kinds: RecordKind[], text: unknown): Entry[] {
  if (typeof text !== 'string') throw badData('The data must be given as text.');
  checkBackupSize(text.length);
  const data = decodeData(text);
  if (!data) throw badData('This is not a backup, or it is damaged or from a newer version.');
  if (data.game !== name) throw badData('This is a backup of another game.');
  if (data.records.length > MAX_RECORDS) throw tooLarge();
  return data.records.map(([kindName, id, given]) => {
    const kind = kinds.find((each) => each.name === kindName);
    const checked = kind && v.safeParse(kind.shape, given);
    if (!kind || !checked?.success) throw badData('This backup has a record that cannot be read.');
    return { kind, id, data: checked.output };
  });
}

/** All of a `storage-key`'s records, and of the origin's levels those that they need. */
export function exportBackup<Game, Levels>(
  inPlay: GameInPlay<Game, Levels>,
  tables: Set<RecordKind>,
): string {
  const { records, kinds, format, version1 } = inPlay.games;
  inPlay.write();
  version1.inherit();
  const entries = [kinds.play, kinds.pointer, OPENED, ...tables].flatMap((kind) =>
    records.list<unknown>(kind),
  );
  const needed = new Set(entries.flatMap(({ data }) => (data as Partial<Dated>).levels ?? []));
  const levels = [...needed].map((id) => ({ kind: LEVELS, id, data: records.get(LEVELS, id) }));
  const unstored = inPlay.hasPlayerActed ? [] : inPlay.unstoredEntries;
  const all = [...entries, ...levels.filter(({ data }) => data), ...unstored];
  return writeText(format.name, all.filter(isStorable));
}

/** Merges a backup in, and gives the game in it that was played last. A bad one changes nothing, and throws. */
export function importBackup<Game, Levels>(
  games: SavedGames<Game, Levels>,
  tables: Set<RecordKind>,
  text: unknown,
  atHand: LevelsAtHand<Levels>,
): SavedInPlay<Game> | undefined {
  const { records, kinds, format } = games;
  const entries = readText(
    format.name,
    [kinds.play, kinds.pointer, OPENED, LEVELS, ...tables],
    text,
  );
  for (const entry of entries) records.add(entry);

  const latestOf = <Data extends Dated>(kind: RecordKind<Data>) =>
    (entries.filter((entry) => entry.kind === kind) as Entry<Data>[])
      .sort((a, b) => newestFirst(a.data, b.data))
      .at(0);
  const [game, pointer] = [latestOf(kinds.play), latestOf(kinds.pointer)];
  // A pointer also knows the previous game, and a game that has no move yet.
  if (pointer && pointer.data.playedAt >= (game?.data.playedAt ?? 0))
    return games.follow(pointer.data, atHand);
  const current = game && games.open(games.find({ ...game.data, id: game.id }), atHand);
  return current && { current };
}
