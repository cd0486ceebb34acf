import { GameStore } from '../storage/game-store.js';
import type { StorageKeys } from '../storage/storage-place.js';
import { StoredRecord } from '../storage/stored-record.js';

/** Also keeps the levels of a loaded file, apart from the game so that a move does not write them again. */
export class LevelStore<Progress, Best, Levels> extends GameStore<Progress, Best> {
  #record?: StoredRecord<Levels>;
  #written?: Levels;

  override moveTo(keys?: StorageKeys): void {
    super.moveTo(keys);
    this.#record = keys && new StoredRecord(`${keys.game}:levels`);
    this.#written = undefined;
  }

  readLevels(): Levels | undefined {
    return (this.#written = this.#record?.read());
  }

  /** `levels` is left out for those that the game or the page supplies. */
  override write(progress: Progress, levels?: Levels): void {
    super.write(progress);
    if (levels && levels !== this.#written) this.#record?.write((this.#written = levels));
  }
}
