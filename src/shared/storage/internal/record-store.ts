import { MAX_PACKED_LEVELS, noteGrowth } from './room.js';
import { LEVELS, type PackedLevels } from './kinds.js';
import type { Entry, RecordKind, Records } from './records.js';
import { MemoryRecords } from './memory-records.js';
import { mergeEntry } from './merge.js';
import { StoredRecords } from './stored-records.js';

/** Room for levels that are too large to store. */
const MEMORY_ALLOWANCE = 4_000_000;

export function isStorable({ kind, data }: Entry): boolean {
  return kind !== LEVELS || (data as PackedLevels).packed.length <= MAX_PACKED_LEVELS;
}

/** Several places that hold records, seen as one. */
function together(...layers: Records[]): Records {
  return {
    get: (kind, id) =>
      layers
        .map((layer) => layer.get(kind, id))
        .reduce((kept, other) => {
          if (kept === undefined || other === undefined) return kept ?? other;
          return kind.merge(kept, other) ?? other;
        }),
    ids: (kind, start) => [...new Set(layers.flatMap((layer) => layer.ids(kind, start)))],
  };
}

/**
 * All that a game keeps under one `storage-key`. A record goes into memory, and from there into
 * storage as soon as that is allowed and has room. Both steps merge, and never overwrite.
 */
export class RecordStore implements Records {
  /** Not with `no-storage`, or before the element is connected. */
  usesStorage = false;
  readonly stored: StoredRecords;
  /** Version 1 records in today's form, until they are migrated. */
  readonly inherited = new MemoryRecords();
  readonly #waiting = new MemoryRecords();
  readonly #changed: () => void;

  constructor(root: string, storageKey: string, changed: () => void) {
    this.stored = new StoredRecords(root, storageKey);
    this.#changed = changed;
  }

  /** Whether storage has refused something. */
  get isBehind(): boolean {
    return this.usesStorage && this.#waiting.entries.some(isStorable);
  }

  owns(key: string): boolean {
    return this.usesStorage && this.stored.owns(key);
  }

  get<Data>(kind: RecordKind<Data>, id = ''): Data | undefined {
    return this.#own.get(kind, id) ?? (this.usesStorage ? this.inherited.get(kind, id) : undefined);
  }

  ids(kind: RecordKind, start = ''): string[] {
    return (this.usesStorage ? together(this.#own, this.inherited) : this.#own).ids(kind, start);
  }

  /** The records whose ids have this start. */
  list<Data>(kind: RecordKind<Data>, start = ''): Entry<Data>[] {
    return this.ids(kind, start).flatMap((id) => {
      const data = this.get(kind, id);
      return data === undefined ? [] : [{ kind, id, data }];
    });
  }

  /** The next `flush` stores it. */
  add(entry: Entry): void {
    const merged = mergeEntry(this.#own, entry);
    if (!merged) return;
    this.#waiting.put(merged);
    this.#changed();
  }

  /** For what the player asks to store: it is in storage at once, or nowhere. */
  store(entry: Entry): boolean {
    const isStored = this.usesStorage && this.#write(entry);
    if (isStored) this.#changed();
    return isStored;
  }

  /** Stores what is waiting. Given the records of the game `inPlay`, it also keeps to the bound. */
  flush(inPlay?: () => readonly Entry[]): void {
    if (this.usesStorage) {
      // Once one is refused, no larger one would fit either.
      for (const entry of this.#waiting.entries.filter(isStorable)) {
        if (!this.#write(entry)) break;
        this.#waiting.remove(entry);
      }
      const keysInPlay =
        inPlay && (() => inPlay().map(({ kind, id }) => this.stored.keyOf(kind, id)));
      noteGrowth(this.stored.takeGrowth(), keysInPlay);
    }
    if (inPlay) this.#waiting.cutBackTo(MEMORY_ALLOWANCE, inPlay);
  }

  get #own(): Records {
    return this.usesStorage ? together(this.stored, this.#waiting) : this.#waiting;
  }

  #write(entry: Entry): boolean {
    const merged = mergeEntry(this.stored, entry);
    return !merged || this.stored.write([merged]);
  }
}
