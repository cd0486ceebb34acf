import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { safeParse } from 'valibot';
import { seedRandom } from '../../core/random.js';
import { LEVELS, type PackedLevels } from './kinds.js';
import type { Entry } from './records.js';
import type { Shape } from './encoding.js';

interface LevelsFormat<Levels, Data> {
  shape: Shape<Data>;
  toData: (levels: Levels) => Data;
  /** Nothing if they cannot be played. */
  fromData: (data: Data) => Levels | undefined;
}

/** Turns a game's levels into a compact record and back. The browser's own streams could not answer at once. */
export class LevelPacker<Levels extends object, Data> {
  readonly #format: LevelsFormat<Levels, Data>;
  readonly #entries = new WeakMap<Levels, Entry<PackedLevels>>();
  #latest?: WeakRef<Levels>;

  constructor(format: LevelsFormat<Levels, Data>) {
    this.#format = format;
  }

  pack(levels: Levels): Entry<PackedLevels> {
    let entry = this.#entries.get(levels);
    if (!entry) {
      const json = JSON.stringify(this.#format.toData(levels));
      const bytes = strToU8(json);
      const packed = btoa(strFromU8(deflateSync(bytes), true));
      const id = `${json.length}-${seedRandom(json).toString(36)}`;
      entry = { kind: LEVELS, id, data: { size: bytes.length, packed } };
    }
    this.#remember(levels, entry);
    return entry;
  }

  /** Nothing if the record is gone or damaged. */
  unpack(entry: Entry<PackedLevels> | undefined): Levels | undefined {
    if (!entry) return undefined;
    const latest = this.#latest?.deref();
    if (latest && this.#entries.get(latest)?.id === entry.id) return latest;
    const levels = this.#read(entry.data);
    if (levels) this.#remember(levels, entry);
    return levels;
  }

  #remember(levels: Levels, entry: Entry<PackedLevels>): void {
    this.#entries.set(levels, entry);
    this.#latest = new WeakRef(levels);
  }

  #read({ size, packed }: PackedLevels): Levels | undefined {
    try {
      // With `out`, it cannot unpack to more than the record says.
      const bytes = inflateSync(strToU8(atob(packed), true), { out: new Uint8Array(size) });
      const checked = safeParse(this.#format.shape, JSON.parse(strFromU8(bytes)));
      return checked.success ? this.#format.fromData(checked.output) : undefined;
    } catch {
      return undefined;
    }
  }
}
