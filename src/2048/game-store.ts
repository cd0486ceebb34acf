import type { StorageKeys } from '../shared/storage/storage-place.js';
import { StoredRecord } from '../shared/storage/stored-record.js';
import type { Size } from './engine/board.js';
import { STORAGE_VERSION, withoutReport, type Session } from './session.js';

/** The game in progress, and the one that a restart set aside. */
export interface Progress {
  session: Session;
  aside?: Session;
}

/** A widget's game in progress and best scores. With no keys, it holds the bests in memory only. */
export class GameStore {
  readonly keys?: StorageKeys;
  readonly #progress?: StoredRecord<Progress>;
  readonly #bests = new Map<string, number>();

  constructor(keys?: StorageKeys) {
    this.keys = keys;
    this.#progress = keys && new StoredRecord(keys.game, STORAGE_VERSION);
  }

  /** The stored game, if the page is still set up as it was. */
  resume(setup: string): Progress | undefined {
    const progress = this.#progress?.read();
    return progress?.session.setup === setup ? progress : undefined;
  }

  /** Raises the best score for a size to at least `score`, and returns it. */
  best({ width, height }: Size, score = 0): number {
    const size = `${width}x${height}`;
    const best = Math.max(score, this.#bests.get(size) ?? this.#bestRecord(size)?.read() ?? 0);
    this.#bests.set(size, best);
    return best;
  }

  write({ session, aside }: Progress): void {
    // Bests go first: they are small, and may still fit when storage is nearly full.
    for (const [size, best] of this.#bests) {
      // Another tab may have done better since this one last looked.
      const record = this.#bestRecord(size);
      const stored = record?.read() ?? 0;
      if (best > stored) record?.write(best);
      else this.#bests.set(size, stored);
    }
    this.#progress?.write({ session: withoutReport(session), aside });
  }

  #bestRecord(size: string): StoredRecord<number> | undefined {
    return this.keys && new StoredRecord(`${this.keys.prefix}best:${size}`, STORAGE_VERSION);
  }
}
