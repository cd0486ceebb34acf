// Earlier releases gave a frame a storage key for each set of options. Never change their form.
import type { Options } from '../options.js';

const NAMES = [
  'width',
  'height',
  'seed',
  'target',
  'four-chance',
  'level',
  'ignore-colors',
  'map',
  'src',
  'source',
];
/** These counted only where one of them was given. */
const LIMITS = ['move-limit', 'time-limit'];

/** A JSON string at the start of a text. */
const QUOTED = /^"[^"\\]*(?:\\.[^"\\]*)*"/;

export function formerKeyFor(origins: string[], options: Options): string {
  const names = LIMITS.some((name) => options.has(name)) ? [...NAMES, ...LIMITS] : NAMES;
  return JSON.stringify(['frame', origins, names.map((name) => options.get(name))]);
}

/** The options that a former key was made from. Nothing for any other key, or another parent's. */
export function optionsIn(storageKey: string, origins: string[]): Options | undefined {
  try {
    const [, , values] = JSON.parse(storageKey) as [unknown, unknown, unknown[]];
    const options: Options = new Map();
    [...NAMES, ...LIMITS].forEach((name, at) => {
      if (typeof values[at] === 'string') options.set(name, values[at]);
    });
    return formerKeyFor(origins, options) === storageKey ? options : undefined;
  } catch {
    return undefined;
  }
}

/** The browser's keys that hold a game's records, by their `storage-key`. None if storage is blocked. */
export function recordsByStorageKey(tag: string): Map<string, string[]> {
  const root = `tile-arcade:${tag.replace('game-', '')}:`;
  const records = new Map<string, string[]>();
  try {
    for (const key of Object.keys(localStorage)) {
      const quoted = key.startsWith(root) && QUOTED.exec(key.slice(root.length));
      if (!quoted) continue;
      const storageKey = JSON.parse(quoted[0]) as string;
      const keys = records.get(storageKey) ?? [];
      keys.push(key);
      records.set(storageKey, keys);
    }
  } catch {
    // The game will not reach storage either.
  }
  return records;
}
