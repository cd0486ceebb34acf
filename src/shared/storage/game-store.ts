import type { StorageKeys } from './storage-place.js';
import { StoredRecord } from './stored-record.js';

/** Gives the better of two results, or the best of each where a result has several parts. */
export type Better<Best> = (one: Best, other: Best) => Best;

/** A widget's game in progress and its bests. With no keys, it holds the bests in memory only. */
export class GameStore<Progress, Best> {
  keys?: StorageKeys;
  #progress?: StoredRecord<Progress>;
  readonly #better: Better<Best>;
  readonly #stored = new Map<string, Best | undefined>();
  readonly #unwritten = new Map<string, Best>();

  constructor(better: Better<Best>) {
    this.#better = better;
  }

  /** Bests that were made with no storage go along. */
  moveTo(keys?: StorageKeys): void {
    if (this.keys) this.#unwritten.clear();
    this.#stored.clear();
    this.keys = keys;
    this.#progress = keys && new StoredRecord(keys.game);
  }

  read(): Progress | undefined {
    return this.#progress?.read();
  }

  /** The best under `id`, after counting `result` if there is one. */
  best(id: string, result?: Best): Best | undefined {
    if (result) this.#unwritten.set(id, this.#better(this.#unwritten.get(id) ?? result, result));
    if (!this.#stored.has(id)) this.#stored.set(id, this.#bestRecord(id)?.read());
    const [stored, own] = [this.#stored.get(id), this.#unwritten.get(id)];
    return stored && own ? this.#better(stored, own) : (stored ?? own);
  }

  write(progress: Progress): void {
    // Bests go first: they are small, and may still fit when storage is nearly full.
    for (const id of this.#unwritten.keys()) {
      // Another tab may have done better since this one last looked.
      this.#stored.delete(id);
      const best = this.best(id) as Best;
      if (best !== this.#stored.get(id) && !this.#bestRecord(id)?.write(best)) continue;
      this.#stored.set(id, best);
      this.#unwritten.delete(id);
    }
    this.#progress?.write(progress);
  }

  #bestRecord(id: string): StoredRecord<Best> | undefined {
    return this.keys && new StoredRecord(`${this.keys.prefix}best:${id}`);
  }
}
