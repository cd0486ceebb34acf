import { seedRandom } from '../shared/core/random.js';
import type { StorageKeys } from '../shared/storage/storage-place.js';
import { StoredRecord } from '../shared/storage/stored-record.js';
import type { Level } from './engine/board.js';
import { OWN_PACK, type Attempt, type Pack, type Session } from './session.js';

const VERSION = 1;

interface StoredGame {
  setup: string;
  packId: number;
  attempt: Attempt;
  aside?: Attempt;
}

/** Fewest turns, by a hash of the board and the seed. */
type Bests = Record<string, number>;

/** A widget's game in progress and bests. With no keys, it holds the bests in memory only. */
export class GameStore {
  readonly #game?: StoredRecord<StoredGame>;
  /** Apart from the game, so that a turn does not write a whole file again. */
  readonly #pack?: StoredRecord<Pack>;
  readonly #bestsRecord?: StoredRecord<Bests>;
  readonly #bests: Bests;
  #writtenPack = OWN_PACK;
  #hasNewBest = false;

  constructor(keys?: StorageKeys) {
    if (keys) {
      this.#game = new StoredRecord(keys.game, VERSION);
      this.#pack = new StoredRecord(`${keys.game}:levels`, VERSION);
      this.#bestsRecord = new StoredRecord(`${keys.prefix}bests`, VERSION);
    }
    this.#bests = this.#bestsRecord?.read() ?? {};
  }

  /** The stored game, if the page is still set up as it was. */
  resume(setup: string): Session | undefined {
    const stored = this.#game?.read();
    if (stored?.setup !== setup) return undefined;
    const { packId, attempt, aside } = stored;
    const pack = packId ? this.#pack?.read() : OWN_PACK;
    if (pack?.id !== packId || !pack.levels[attempt.level - 1]) return undefined;
    return { setup, pack, attempt, aside: aside && { setup, pack, attempt: aside } };
  }

  /** The fewest turns for a level and seed, after counting a win in `turns`. */
  best(level: Level, seed: string, turns?: number): number | undefined {
    const key = seedRandom(level.rows.join() + seed);
    if (turns && !(this.#bests[key] <= turns)) {
      this.#bests[key] = turns;
      this.#hasNewBest = true;
    }
    return this.#bests[key];
  }

  write({ setup, pack, attempt, aside }: Session): void {
    if (this.#hasNewBest) {
      // Another tab may have done better since this one last looked.
      for (const [key, turns] of Object.entries(this.#bestsRecord?.read() ?? {})) {
        if (!(this.#bests[key] <= turns)) this.#bests[key] = turns;
      }
      this.#hasNewBest = !this.#bestsRecord?.write(this.#bests);
    }
    const setAside = aside?.pack === pack ? aside.attempt : undefined;
    this.#game?.write({ setup, packId: pack.id, attempt, aside: setAside });
    if (pack.id && pack !== this.#writtenPack) this.#pack?.write((this.#writtenPack = pack));
  }
}
