// The text of `exportData()` and `importData()`.
import * as v from 'valibot';
import { ArcadeError } from '../../core/error.js';
import { seedRandom } from '../../core/random.js';
import { nameOf, type Entry, type RecordKind } from './records.js';

const VERSION = 3;
/** More than a browser's quota and the room in memory together, so no export is longer. */
const MAX_LENGTH = 16 * 2 ** 20;
/** Parsing takes far more memory for a list or an object than for its text. No export has this many. */
const MAX_BRACKETS = 2_000_000;

/** The `cause` of a `too-large` that is about this text, and the key of its translation. */
export const TOO_MUCH_DATA = 'tooMuchData';

const BACKUP = v.object({
  version: v.picklist([2, VERSION]),
  checksum: v.number(),
  data: v.object({
    game: v.string(),
    records: v.array(v.tuple([v.string(), v.string(), v.unknown()])),
  }),
});

function tooLarge(): ArcadeError {
  const message = 'This is too large to be a backup, which has at most 16 MiB.';
  return new ArcadeError('too-large', message, { cause: TOO_MUCH_DATA });
}

export function checkBackupSize(length: number): void {
  if (length > MAX_LENGTH) throw tooLarge();
}

const badData = (fault = 'This is not a backup, or it is damaged or from a newer version.') =>
  new ArcadeError('bad-data', `${fault} Nothing was changed.`);

/** A database may put the keys of JSON in any order, which must not change the checksum. */
function sortedJson(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) => {
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

function parse(text: string): v.InferOutput<typeof BACKUP> {
  for (let count = 0, brackets = /[[{]/g; brackets.test(text);)
    if (++count > MAX_BRACKETS) throw tooLarge();
  try {
    // Trimming also drops the byte order mark that an editor may have added.
    return v.parse(BACKUP, JSON.parse(text.trim()), { abortEarly: true });
  } catch {
    throw badData();
  }
}

/** The same records give the same text, in whatever order they come. */
export function writeBackup(game: string, entries: readonly Entry[]): string {
  const records = [...new Map(entries.map((entry) => [nameOf(entry), entry]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { kind, id, data }]) => [kind.name, id, data]);
  const json = sortedJson({ game, records });
  return `{"version":${VERSION},"checksum":${seedRandom(json)},"data":${json}}`;
}

/** Checks all of a backup, or throws an `ArcadeError`. */
export function readBackup(game: string, kinds: RecordKind[], text: unknown): Entry[] {
  if (typeof text !== 'string') throw badData('The data must be given as text.');
  checkBackupSize(text.length);
  const { checksum, data } = parse(text);
  if (data.game !== game) throw badData('This is a backup of another game.');
  const entries = data.records.map(([name, id, given]) => {
    const kind = kinds.find((each) => each.name === name);
    const checked = kind && v.safeParse(kind.shape, given, { abortEarly: true });
    if (!kind || !checked?.success) throw badData('This backup has a record that cannot be read.');
    return { kind, id, data: checked.output };
  });
  if (checksum !== seedRandom(sortedJson(data))) throw badData();
  return entries;
}
