import { quarantineKey, originStorage } from './browser-storage.js';
import { LEVELS } from './kinds.js';
import type { Entry, RecordKind, Records } from './records.js';
import { encode, decode } from './encoding.js';

/** The records of one game and `storage-key` in `localStorage`. It never destroys what it cannot read. */
export class StoredRecords implements Records {
  /** The start of their keys. */
  readonly prefix: string;
  readonly #root: string;
  /** Spares checking a text again until another tab changes it. */
  readonly #known = new Map<string, { text: string; data: unknown }>();
  #growth = 0;

  constructor(root: string, storageKey: string) {
    this.#root = root;
    // Quoted, so that no key's prefix is the start of another's.
    this.prefix = storageKey ? `${root}${JSON.stringify(storageKey)}:` : root;
  }

  keyOf(kind: RecordKind, id: string): string {
    return `${kind === LEVELS ? this.#root : this.prefix}${kind.name}${id && `:${id}`}`;
  }

  /** Levels belong to no one `storage-key`. */
  owns(key: string): boolean {
    return key.startsWith(this.prefix) && !/^("|levels:)/.test(key.slice(this.prefix.length));
  }

  get<Data>(kind: RecordKind<Data>, id: string): Data | undefined {
    const key = this.keyOf(kind, id);
    const text = originStorage.get(key);
    if (text === null) this.#known.delete(key);
    else if (this.#known.get(key)?.text !== text) {
      this.#known.set(key, { text, data: decode(kind, text) });
    }
    return this.#known.get(key)?.data as Data | undefined;
  }

  ids(kind: RecordKind, start: string): string[] {
    const idAt = this.keyOf(kind, '').length + 1;
    return originStorage.keys(this.keyOf(kind, start)).map((key) => key.slice(idAt));
  }

  /** Writes all of the entries and removes the `obsolete` keys, or does nothing. */
  write(entries: readonly Entry[], obsolete: readonly string[] = []): boolean {
    const changes = obsolete.map((key): [string, string | null] => [key, null]);
    const written = entries.map(({ kind, id, data }) => {
      const key = this.keyOf(kind, id);
      const [text, old] = [encode(kind, data), originStorage.get(key)];
      const isInTheWay = !!old && this.get(kind, id) === undefined;
      changes.push([key, text]);
      if (isInTheWay) changes.push([quarantineKey(key), old]);
      return {
        key,
        text,
        data,
        growth: text.length + (old && !isInTheWay ? -old.length : key.length),
      };
    });
    if (!originStorage.setAll(changes)) return false;
    for (const { key, text, data, growth } of written) {
      this.#known.set(key, { text, data });
      this.#growth += growth;
    }
    return true;
  }

  /** The characters added since the last call. */
  takeGrowth(): number {
    const growth = this.#growth;
    this.#growth = 0;
    return growth;
  }
}
