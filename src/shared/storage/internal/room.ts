// Keeps what all the games store unasked under 1,000,000 characters, so that the host keeps its quota.
import { number } from 'valibot';
import { quarantine, originStorage, OUR_KEYS } from './browser-storage.js';
import { datedShape, LEVELS, VERSION, type Dated } from './kinds.js';
import { encode, decode } from './encoding.js';

/** Storage is cut back to this many characters… */
const ALLOWANCE = 900_000;
/** …whenever it has grown by this many, so that a move need not measure it. */
const GROWTH_STEP = 50_000;
/** What is never dropped takes at most this much of the allowance, which leaves room for games. */
const MAX_RESERVED = 600_000;
/** Longer levels are kept only until the page closes. */
export const MAX_PACKED_LEVELS = 800_000;

const GROWTH_KEY = `${OUR_KEYS}growth`;
const GROWTH = { version: VERSION, shape: number() };
const KEY_PARTS = /^(tile-arcade:[^:]+:)(?:"(?:\\.|[^"\\])*":)?(\w+)/;

/** A `StorageEvent` for the games of this page, which the browser does not tell. */
export const DROPPED_EVENT = 'tile-arcade-dropped';

/** A record that may be dropped. */
export interface Holding<Key> {
  key: Key;
  size: number;
  playedAt: number;
  /** The levels that it needs, which outlast it. */
  needs?: Key;
}

/** What must go to free `excess` characters, the least recently played first. */
export function toDrop<Key>(holdings: Holding<Key>[], excess: number, inPlay: Key[]): Key[] {
  const neededAt = new Map<Key | undefined, number>();
  for (const { needs, playedAt } of holdings) {
    neededAt.set(needs, Math.max(neededAt.get(needs) ?? 0, playedAt + 0.5));
  }
  const lastUse = ({ key, playedAt }: Holding<Key>) => neededAt.get(key) ?? playedAt;
  const dropped: Key[] = [];
  for (const { key, size } of [...holdings].sort((a, b) => lastUse(a) - lastUse(b))) {
    if (excess <= 0) break;
    if (inPlay.includes(key)) continue;
    dropped.push(key);
    excess -= size;
  }
  return dropped;
}

/** Nothing for a record that is never dropped, or that this version does not know. */
function holdingAt(key: string, text: string): Holding<string> | undefined {
  const [, root, kind] = KEY_PARTS.exec(key) ?? [];
  const size = key.length + text.length;
  if (kind === LEVELS.name) return decode(LEVELS, text) && { key, size, playedAt: 0 };
  const dated = decode<Dated>({ version: VERSION, shape: datedShape }, text);
  if (!dated || kind === 'unreadable') return undefined;
  const needs = dated.levels && `${root}${LEVELS.name}:${dated.levels}`;
  return { key, size, playedAt: dated.playedAt, needs };
}

const totalSize = (holdings: { size: number }[]) =>
  holdings.reduce((total, { size }) => total + size, 0);

function cutBack(inPlay: string[]): void {
  const unasked = originStorage
    .keys(OUR_KEYS)
    .filter((key) => KEY_PARTS.exec(key)?.[2] !== 'save')
    .map((key) => ({ key, text: originStorage.get(key) ?? '' }))
    .map(({ key, text }) => ({ key, text, size: key.length + text.length }));
  if (totalSize(unasked) <= ALLOWANCE) return;

  const holdings = unasked.flatMap(({ key, text }) => holdingAt(key, text) ?? []);
  const reserved = Math.min(totalSize(unasked) - totalSize(holdings), MAX_RESERVED);
  const dropped = toDrop(holdings, totalSize(holdings) + reserved - ALLOWANCE, inPlay);
  for (const key of dropped) originStorage.set(key, null);
  for (const key of dropped) dispatchEvent(new StorageEvent(DROPPED_EVENT, { key }));
}

/** False once the site has wiped our keys, which is no reason to store a game again. */
export const isBoundKept = (): boolean => originStorage.get(GROWTH_KEY) !== null;

/** Counts characters that were added. Without the keys of the game `inPlay`, it drops nothing yet. */
export function noteGrowth(characters: number, inPlay?: () => string[]): void {
  if (!characters) return;
  const text = originStorage.get(GROWTH_KEY);
  const counted = decode(GROWTH, text);
  if (text && counted === undefined) quarantine(GROWTH_KEY);
  // Where there is no count, storage has never been measured.
  const growth = (counted ?? 2 * GROWTH_STEP) + characters;
  const isDue = !!inPlay && growth > GROWTH_STEP;
  originStorage.set(GROWTH_KEY, encode(GROWTH, isDue ? 0 : growth));
  if (isDue) cutBack(inPlay());
}
