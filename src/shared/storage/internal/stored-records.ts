import { seedRandom } from '../../core/random.js';
import { originStorage } from './browser-storage.js';
import { decode, encode } from './encoding.js';
import { LEVELS } from './kinds.js';
import { isSame, mergeAll, nameOf, type Entry, type RecordKind } from './records.js';

/** Ends the key of one copy of a record. The first two releases wrote keys without it. */
export const COPY_MARK = / ~[\da-z]+$/;

/**
 * The records of one game and `storage-key` in `localStorage`, which has no lock. So no key is ever
 * written over: a write adds a copy that is named after its content, and removes only the copies
 * that it has merged in. Two tabs that write at once leave two copies, and reading merges them.
 */
export class StoredRecords {
  /** The start of their keys. */
  readonly prefix: string;
  /** Keys that count as gone, and that go from storage together with what replaces them. */
  readonly obsolete = new Set<string>();
  /** The characters that writes have added. */
  growth = 0;
  readonly #root: string;
  /** The keys of each record's copies. Listing keys is slow, so it is done again only after `refresh()`. */
  #copies?: Map<string, string[]>;
  #decoded = new Map<string, { text: string; data: unknown }>();

  constructor(root: string, storageKey: string) {
    this.#root = root;
    // Quoted, so that no key's prefix is the start of another's.
    this.prefix = storageKey ? `${root}${JSON.stringify(storageKey)}:` : root;
  }

  keyOf(kind: RecordKind, id: string): string {
    return (kind === LEVELS ? this.#root : this.prefix) + nameOf({ kind, id });
  }

  /** Levels belong to no one `storage-key`. */
  owns(key: string): boolean {
    return key.startsWith(this.prefix) && !/^("|levels:)/.test(key.slice(this.prefix.length));
  }

  refresh(): void {
    this.#copies = undefined;
  }

  get<Data>(kind: RecordKind<Data>, id: string): Data | undefined {
    return mergeAll(
      kind,
      this.keysOf(kind, id).map((key) => this.#read(kind, key)),
    );
  }

  /** The keys of a record's copies. One that cannot be read is left alone for good. */
  keysOf(kind: RecordKind, id: string): string[] {
    const keys = this.#index.get(this.keyOf(kind, id)) ?? [];
    return keys.filter((key) => !this.obsolete.has(key) && this.#read(kind, key) !== undefined);
  }

  ids(kind: RecordKind): string[] {
    const start = this.keyOf(kind, '');
    const isOfKind = (name: string) => name === start || name.startsWith(`${start}:`);
    return [...this.#index.keys()].filter(isOfKind).map((name) => name.slice(start.length + 1));
  }

  /** Writes all of the entries and removes the other keys, or does nothing. */
  write(entries: readonly Entry[], otherKeys: Iterable<string> = []): boolean {
    const copies = entries.flatMap((entry) => this.#copyOf(entry) ?? []);
    const replaced = copies.flatMap(({ oldKeys }) => oldKeys);
    const additions = copies.map(({ key, text }) => [key, text] as const);
    const added = new Set(additions.map(([key]) => key));
    const removals = [...replaced, ...otherKeys]
      .filter((key) => !added.has(key))
      .map((key) => [key, null] as const);
    // Adding comes first where there is room, so that another tab never finds a record missing.
    const isDone =
      originStorage.setAll([...additions, ...removals]) ||
      (removals.length > 0 && originStorage.setAll([...removals, ...additions]));
    if (!isDone) return false;
    for (const [key] of removals) {
      this.growth -= key.length + (this.#decoded.get(key)?.text.length ?? 0);
      this.#decoded.delete(key);
      this.obsolete.delete(key);
    }
    for (const { name, key, text, data } of copies) {
      this.growth += key.length + text.length;
      this.#decoded.set(key, { text, data });
      this.obsolete.delete(key);
      this.#index.set(name, [key]);
    }
    return true;
  }

  get #index(): Map<string, string[]> {
    if (this.#copies) return this.#copies;
    const [copies, decoded] = [new Map<string, string[]>(), this.#decoded];
    this.#decoded = new Map();
    // In order, so that every tab merges the copies of a record to the same result.
    for (const key of originStorage.keys(this.#root).sort()) {
      const [name, known] = [key.replace(COPY_MARK, ''), decoded.get(key)];
      copies.set(name, [...(copies.get(name) ?? []), key]);
      if (known) this.#decoded.set(key, known);
    }
    return (this.#copies = copies);
  }

  #read<Data>(kind: RecordKind<Data>, key: string): Data | undefined {
    const text = originStorage.get(key);
    if (text === null) return undefined;
    if (this.#decoded.get(key)?.text !== text)
      this.#decoded.set(key, { text, data: decode(kind, text) });
    return this.#decoded.get(key)?.data as Data | undefined;
  }

  /** Nothing if storage already has all that the entry holds. */
  #copyOf({ kind, id, data: given }: Entry) {
    const [name, kept] = [this.keyOf(kind, id), this.get(kind, id)];
    const data = mergeAll(kind, [kept, given]);
    if (isSame(data, kept)) return undefined;
    const text = encode(kind, data);
    const key = `${name} ~${seedRandom(text).toString(36)}`;
    return { name, key, text, data, oldKeys: this.keysOf(kind, id) };
  }
}
