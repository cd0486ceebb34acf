import { originStorage } from './browser-storage.js';
import { isStorable } from './kinds.js';
import { isSame, mergeAll, nameOf, type Entry, type RecordKind } from './records.js';
import { finishedGamesFor, GROWTH_STEP, overAllowance } from './room.js';
import { COPY_MARK, StoredRecords } from './stored-records.js';
import { byWorth, enoughFor, isFinishedGame, totalSize, type Holding } from './worth.js';

/** Room in memory, for a page without storage and for levels that are too large to store. */
const MEMORY_ALLOWANCE = 4_000_000;
/** What a record takes in storage beyond its data, at most: its key, version and checksum. */
const OVERHEAD = 200;

/** `full`: the browser refused a write. `made-room`: more than finished games had to go. */
export type StorageTrouble = 'full' | 'made-room';

export interface RecordListener {
  changed(): void;
  troubled(trouble: StorageTrouble): void;
}

/** Every write without storage adds up the sizes, so each is worked out once. */
const sizes = new WeakMap<Entry, number>();

export function holdingOf(entry: Entry): Holding & { entry: Entry } {
  const { kind, id, data } = entry;
  const size = sizes.get(entry) ?? JSON.stringify(data).length + OVERHEAD;
  sizes.set(entry, size);
  return { key: nameOf(entry), size, game: '', storageKey: '', kind: kind.name, id, data, entry };
}

/**
 * All that a game keeps under one `storage-key`. A record goes into memory, and from there into
 * storage as soon as that is allowed and has room. Both steps merge.
 */
export class RecordStore {
  readonly stored: StoredRecords;
  readonly #listener: RecordListener;
  readonly #waiting = new Map<string, Entry>();
  /** Records that are only shown: those of version 1, and what an import had no room for. */
  readonly #unstored = new Map<string, Entry>();
  /** Spares a move from reading storage. */
  readonly #known = new Map<string, unknown>();
  #usesStorage = false;
  /** The first write of a visit measures storage. */
  #measuredAt = -Infinity;

  constructor(root: string, storageKey: string, listener: RecordListener) {
    this.stored = new StoredRecords(root, storageKey);
    this.#listener = listener;
  }

  /** Not with `no-storage`, or before the element is connected. */
  get usesStorage(): boolean {
    return this.#usesStorage;
  }

  set usesStorage(isUsed: boolean) {
    this.#usesStorage = isUsed;
    this.refresh();
  }

  /** Whether storage has refused something. */
  get isBehind(): boolean {
    return this.#usesStorage && [...this.#waiting.values()].some(isStorable);
  }

  /** Reads storage afresh from now on, since others may have written to it. */
  refresh(): void {
    this.stored.refresh();
    this.#known.clear();
  }

  get<Data>(kind: RecordKind<Data>, id = ''): Data | undefined {
    const name = nameOf({ kind, id });
    if (!this.#known.has(name)) {
      const [stored, unstored] = this.#usesStorage
        ? [this.stored.get(kind, id), this.#unstored.get(name)?.data]
        : [];
      this.#known.set(
        name,
        mergeAll<unknown>(kind, [stored, unstored, this.#waiting.get(name)?.data]),
      );
    }
    return this.#known.get(name) as Data | undefined;
  }

  ids(kind: RecordKind): string[] {
    this.refresh();
    return this.#idsOf(kind);
  }

  list<Data>(kind: RecordKind<Data>, idStart = ''): Entry<Data>[] {
    this.refresh();
    return this.#entriesOf(kind, idStart);
  }

  /** Goes through the keys of storage once, which is slow when there are many. */
  listAll(kinds: RecordKind[]): Entry[] {
    this.refresh();
    return kinds.flatMap((kind) => this.#entriesOf<unknown>(kind));
  }

  /** Whether adding the entry would change anything. */
  isNews({ kind, id, data }: Entry): boolean {
    const kept = this.get(kind, id);
    return !isSame(mergeAll(kind, [kept, data]), kept);
  }

  /** The next `flush` stores the entry. */
  add(entry: Entry): void {
    if (!this.isNews(entry) && !this.#unstored.has(nameOf(entry))) return;
    this.#mergeInto(this.#waiting, entry);
    this.#listener.changed();
  }

  /** Shows the entry for as long as the page is open, and never stores it. */
  show(entry: Entry): void {
    this.#mergeInto(this.#unstored, entry);
  }

  /** The record goes from storage once all that is waiting, and so what replaces it, is stored. */
  remove(kind: RecordKind, id: string): void {
    for (const layer of [this.#waiting, this.#unstored, this.#known])
      layer.delete(nameOf({ kind, id }));
    if (this.#usesStorage)
      for (const key of this.stored.keysOf(kind, id)) this.stored.obsolete.add(key);
  }

  /** For what the player asks to store: it is in storage at once, or nowhere. */
  store(entry: Entry): boolean {
    if (!this.#usesStorage || !this.#write(entry)) return false;
    this.#known.delete(nameOf(entry));
    this.#listener.changed();
    return true;
  }

  /** Stores what is waiting. No record of the game `inPlay` goes to make room. */
  flush(inPlay: () => Entry[]): void {
    if (this.#usesStorage && originStorage.isAllowed) {
      this.#writeWaiting();
      if (this.stored.growth - this.#measuredAt > GROWTH_STEP) this.#keepAllowance(inPlay());
    }
    if (this.#waiting.size) this.#cutBackMemory(inPlay);
  }

  /** Storage has been wiped, and what has not reached it must not follow. */
  forget(): void {
    for (const layer of [this.#waiting, this.#unstored]) layer.clear();
    this.refresh();
  }

  #idsOf(kind: RecordKind): string[] {
    const inMemory = [
      ...this.#waiting.values(),
      ...(this.#usesStorage ? this.#unstored.values() : []),
    ];
    const ids = inMemory.filter((entry) => entry.kind === kind).map(({ id }) => id);
    return [...new Set([...(this.#usesStorage ? this.stored.ids(kind) : []), ...ids])];
  }

  #entriesOf<Data>(kind: RecordKind<Data>, idStart = ''): Entry<Data>[] {
    return this.#idsOf(kind).flatMap((id) => {
      const data = id.startsWith(idStart) ? this.get(kind, id) : undefined;
      return data === undefined ? [] : [{ kind, id, data }];
    });
  }

  #mergeInto(layer: Map<string, Entry>, entry: Entry): void {
    const name = nameOf(entry);
    layer.set(name, { ...entry, data: mergeAll(entry.kind, [layer.get(name)?.data, entry.data]) });
    this.#known.delete(name);
  }

  #writeWaiting(): void {
    const entries = [...this.#waiting.values()].filter(isStorable);
    const isDone = this.stored.write(entries, [...this.stored.obsolete]);
    // The smallest first: once one is refused, no larger one would fit either.
    const inOrder = isDone
      ? entries
      : entries
          .map(holdingOf)
          .sort((a, b) => a.size - b.size)
          .map(({ entry }) => entry);
    for (const entry of inOrder) {
      if (!isDone && !this.#write(entry)) return this.#listener.troubled('full');
      for (const layer of [this.#waiting, this.#unstored, this.#known]) layer.delete(nameOf(entry));
    }
  }

  /** A write that the browser refuses is tried again in the place of finished games. */
  #write(entry: Entry): boolean {
    if (this.stored.write([entry])) return true;
    const keys = finishedGamesFor(holdingOf(entry).size).map(({ key }) => key);
    return keys.length > 0 && this.stored.write([entry], keys);
  }

  #keepAllowance(inPlay: Entry[]): void {
    const spared = inPlay.map(({ kind, id }) => this.stored.keyOf(kind, id));
    const dropped = overAllowance(({ key }) => !spared.includes(key.replace(COPY_MARK, '')));
    this.stored.write(
      [],
      dropped.map(({ key }) => key),
    );
    this.#measuredAt = this.stored.growth;
    if (dropped.length) this.refresh();
    if (
      dropped.some(
        (holding) => ['play', 'opened'].includes(holding.kind) && !isFinishedGame(holding),
      )
    ) {
      this.#listener.troubled('made-room');
    }
  }

  #cutBackMemory(inPlay: () => Entry[]): void {
    const holdings = [...this.#waiting.values()].map(holdingOf);
    const excess = totalSize(holdings) - MEMORY_ALLOWANCE;
    if (excess <= 0) return;
    const spared = inPlay().map(nameOf);
    const candidates = byWorth(holdings).filter(({ key }) => !spared.includes(key));
    for (const { key } of enoughFor(excess, candidates)) this.#waiting.delete(key);
    this.#known.clear();
  }
}
