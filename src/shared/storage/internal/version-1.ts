import { seedRandom } from '../../core/random.js';
import { originStorage } from './browser-storage.js';
import { isStorable, type GameKinds, type Play, type Pointer, type Reference } from './kinds.js';
import { collectionEntries, type Format, type Snapshot } from './format.js';
import type { Entry } from './records.js';
import type { RecordStore } from './record-store.js';
import { hashOfSetup, pageOf, pointerId } from './page-key.js';

const LEVELS_SUFFIX = ':levels';

/**
 * The games of version 1, which had one record for each page and another for its levels. They can
 * be read in today's form at any time. A page's own are rewritten when the player next acts there.
 */
export class Version1 {
  readonly #format: Format<unknown, unknown>;
  readonly #kinds: GameKinds;
  readonly #records: RecordStore;
  /** Version 1's games have no date. The arrival comes before anything that is played on this visit. */
  readonly #arrivedAt = Date.now() - 1;
  readonly #read = new Set<string>();
  readonly #due = new Set<string>();

  constructor(format: Format<unknown, unknown>, kinds: GameKinds, records: RecordStore) {
    this.#kinds = kinds;
    this.#format = format;
    this.#records = records;
  }

  /** Puts the games of one page on the records, or with no `page` all of them. */
  inherit(page?: string): void {
    if (!this.#records.usesStorage) return;
    const keys = originStorage.keys(this.#start).filter((key) => !key.endsWith(LEVELS_SUFFIX));
    // Where the page has several addresses, the game of this one comes first.
    const isHere = (key: string) => Number(key.startsWith(`${this.#start}:${location.pathname}`));
    keys.sort((a, b) => isHere(b) - isHere(a) || b.length - a.length);
    for (const key of keys) {
      if (this.#pageKeyOf(key) === page) this.#due.add(key);
      else if (page !== undefined) continue;
      if (this.#read.has(key)) continue;
      this.#read.add(key);
      for (const entry of this.#entriesAt(key, 0) ?? []) this.#records.show(entry);
    }
  }

  /** Each old record goes only in the same step that stores all it held. */
  migrate(): void {
    if (!this.#records.usesStorage) return;
    const { stored } = this.#records;
    for (const key of this.#due) {
      const entries = this.#entriesAt(key, this.#arrivedAt);
      if (!entries?.every(isStorable)) continue;
      const missing = entries.filter(({ kind, id }) => stored.get(kind, id) === undefined);
      for (const entry of missing) this.#records.add(entry);
      for (const old of [key, key + LEVELS_SUFFIX]) stored.obsolete.add(old);
    }
    this.#due.clear();
  }

  get #start(): string {
    return `${this.#records.stored.prefix}game`;
  }

  #pageKeyOf(key: string): string {
    return pageOf(key.slice(this.#start.length + 1));
  }

  #entriesAt(key: string, playedAt: number): Entry[] | undefined {
    const text = originStorage.get(key);
    const old = text && this.#format.readVersion1(text, originStorage.get(key + LEVELS_SUFFIX));
    if (!old) return undefined;
    const setup = hashOfSetup(old.setup);
    const entries = collectionEntries(old.leftFile, playedAt);

    // The ids come from the text, so that two tabs make the same game of it.
    const convert = (
      { game, hasMoves, isFinished, collection }: Snapshot<unknown>,
      role: string,
    ) => {
      const writerId = role + seedRandom(key + text).toString(36);
      const reference: Reference = {
        id: writerId,
        lineage: hasMoves ? [[writerId, 1]] : [],
      };
      const levels = collection?.pack?.().id;
      const data: Play = { playedAt, levels, setup, lineage: reference.lineage, isFinished, game };
      if (hasMoves) entries.push({ kind: this.#kinds.play, id: reference.id, data });
      return { reference, levels, unplayed: hasMoves ? undefined : data };
    };
    const aside = old.previous?.hasMoves ? convert(old.previous, 'a').reference : undefined;
    const { reference, levels, unplayed } = convert(old.current, 'c');
    entries.push(...collectionEntries(old.current.collection, playedAt));

    const pointer: Pointer = { playedAt, levels, ...reference, aside, unplayed };
    const id = pointerId(setup, this.#pageKeyOf(key));
    return setup ? [...entries, { kind: this.#kinds.pointer, id, data: pointer }] : entries;
  }
}
