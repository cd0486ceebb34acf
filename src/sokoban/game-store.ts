import type { StorageKeys } from '../shared/storage/storage-place.js';
import { StoredRecord } from '../shared/storage/stored-record.js';
import type { SokobanBest } from './events.js';
import type { LevelSet } from './level-set.js';

const VERSION = 1;

/** The game in progress. */
export interface StoredGame {
  /** What the page asked for. The game resumes only while that is the same. */
  setup: string;
  setId: string;
  fromFile: boolean;
  index: number;
  log: string;
  future: string;
}

/** By the index of the level. */
export type Bests = Partial<Record<number, SokobanBest>>;

/** A widget's game, its loaded file, and the bests of each collection. With no keys, memory only. */
export class GameStore {
  readonly keys?: StorageKeys;
  readonly #bests = new Map<string, Bests>();
  readonly #unwritten = new Set<string>();
  #fileWritten?: LevelSet;

  constructor(keys?: StorageKeys) {
    this.keys = keys;
  }

  readGame(): StoredGame | undefined {
    return this.#record<StoredGame>(this.keys?.game)?.read();
  }

  readFile(): string | undefined {
    return this.#fileRecord()?.read();
  }

  bests(id: string): Bests {
    const bests = this.#bests.get(id) ?? this.#bestsRecord(id)?.read() ?? {};
    this.#bests.set(id, bests);
    return bests;
  }

  recordResult(id: string, index: number, result: SokobanBest): void {
    const bests = this.bests(id);
    const { moves, pushes } = bests[index] ?? result;
    bests[index] = {
      moves: Math.min(moves, result.moves),
      pushes: Math.min(pushes, result.pushes),
    };
    this.#unwritten.add(id);
  }

  write(game: StoredGame, set: LevelSet): void {
    // Bests go first: they are small, and may still fit when storage is nearly full.
    for (const id of this.#unwritten) {
      const record = this.#bestsRecord(id);
      // Another tab may have done better since this one last looked.
      for (const [index, best] of Object.entries(record?.read() ?? {})) {
        if (best) this.recordResult(id, Number(index), best);
      }
      record?.write(this.bests(id));
    }
    this.#unwritten.clear();
    this.#record(this.keys?.game)?.write(game);
    if (set.fileText && set !== this.#fileWritten) this.#fileRecord()?.write(set.fileText);
    this.#fileWritten = set;
  }

  #fileRecord(): StoredRecord<string> | undefined {
    return this.#record(this.keys && `${this.keys.prefix}file:${this.keys.game}:text`);
  }

  #bestsRecord(id: string): StoredRecord<Bests> | undefined {
    return this.#record(this.keys && `${this.keys.prefix}best:${id}`);
  }

  #record<T>(key?: string): StoredRecord<T> | undefined {
    return key ? new StoredRecord(key, VERSION) : undefined;
  }
}
