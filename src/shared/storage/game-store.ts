import type { StorageKeys } from './storage-place.js';
import { StoredRecord } from './stored-record.js';

/** Gives the better of two results, or the best of each where a result has several parts. */
export type Better<Best> = (one: Best, other: Best) => Best;

/** A widget's game in progress and its bests. With no keys, it holds the bests in memory only. */
export class GameStore<Progress, Best> {
  readonly keys?: StorageKeys;
  readonly #progress?: StoredRecord<Progress>;
  readonly #better: Better<Best>;
  readonly #bests = new Map<string, Best | undefined>();
  readonly #unwritten = new Set<string>();

  constructor(keys: StorageKeys | undefined, better: Better<Best>) {
    this.keys = keys;
    this.#progress = keys && new StoredRecord(keys.game);
    this.#better = better;
  }

  read(): Progress | undefined {
    return this.#progress?.read();
  }

  /** The best under `id`, after counting `result` if there is one. */
  best(id: string, result?: Best): Best | undefined {
    let best = this.#bests.has(id) ? this.#bests.get(id) : this.#bestRecord(id)?.read();
    if (result) {
      best = this.#better(best ?? result, result);
      this.#unwritten.add(id);
    }
    this.#bests.set(id, best);
    return best;
  }

  write(progress: Progress): void {
    // Bests go first: they are small, and may still fit when storage is nearly full.
    for (const id of this.#unwritten) {
      const record = this.#bestRecord(id);
      // Another tab may have done better since this one last looked.
      const stored = record?.read();
      const best = this.best(id, stored) as Best;
      if (best === stored || record?.write(best)) this.#unwritten.delete(id);
    }
    this.#progress?.write(progress);
  }

  #bestRecord(id: string): StoredRecord<Best> | undefined {
    return this.keys && new StoredRecord(`${this.keys.prefix}best:${id}`);
  }
}
