import type { StorageKeys } from '../shared/storage/storage-place.js';
import { StoredRecord } from '../shared/storage/stored-record.js';
import type { Preferences } from './choices.js';
import type { Run } from './engine/run.js';
import type { MapName } from './maps/index.js';

const VERSION = 1;

/** The game in progress. */
export interface Progress {
  /** What the page asked for when it began. */
  setup: string;
  name: MapName | null;
  text?: string;
  attempts: number;
  /** Absent between runs. */
  run?: Run;
  checkpoint?: Run;
}

/** A widget's game, bests and preferences. With no keys, it holds the bests in memory only. */
export class GameStore {
  readonly keys?: StorageKeys;
  readonly progress?: StoredRecord<Progress>;
  readonly preferences?: StoredRecord<Partial<Preferences>>;
  readonly #bests = new Map<string, number>();

  constructor(keys?: StorageKeys) {
    this.keys = keys;
    this.progress = keys && new StoredRecord(keys.game, VERSION);
    this.preferences = keys && new StoredRecord(`${keys.prefix}preferences`, VERSION);
  }

  /** Raises a map's best to at least `progress`, and returns it. Another tab may have done better. */
  best(id: string, progress = 0): number {
    const record = this.keys && new StoredRecord<number>(`${this.keys.prefix}best:${id}`, VERSION);
    const stored = record?.read() ?? 0;
    if (progress > stored) record?.write(progress);
    const best = Math.max(progress, stored, this.#bests.get(id) ?? 0);
    this.#bests.set(id, best);
    return best;
  }
}
