import { toDrop, type Holding } from './room.js';
import { LEVELS, type Dated } from './kinds.js';
import type { Entry, RecordKind, Records } from './records.js';

type Name = Pick<Entry, 'kind' | 'id'>;

const nameOf = ({ kind, id }: Name) => `${kind.name}:${id}`;

/** Records that last only as long as the element. */
export class MemoryRecords implements Records {
  readonly #entries = new Map<string, Entry & { size: number }>();

  /** The smallest first. */
  get entries(): Entry[] {
    return [...this.#entries.values()].sort((a, b) => a.size - b.size);
  }

  get<Data>(kind: RecordKind<Data>, id: string): Data | undefined {
    return this.#entries.get(nameOf({ kind, id }))?.data as Data | undefined;
  }

  ids(kind: RecordKind, start: string): string[] {
    return [...this.#entries.values()]
      .filter((entry) => entry.kind === kind && entry.id.startsWith(start))
      .map(({ id }) => id);
  }

  put(entry: Entry): void {
    this.#entries.set(nameOf(entry), { ...entry, size: JSON.stringify(entry.data).length });
  }

  remove(name: Name): void {
    this.#entries.delete(nameOf(name));
  }

  /** Drops the least recently played, as storage does. */
  cutBackTo(allowance: number, inPlay: () => readonly Name[]): void {
    let excess = -allowance;
    for (const { size } of this.#entries.values()) excess += size;
    if (excess <= 0) return;
    const holdings = [...this.#entries].flatMap(
      ([key, { kind, data, size }]): Holding<string>[] => {
        const { playedAt = kind === LEVELS ? 0 : undefined, levels } = data as Partial<Dated>;
        const needs = levels && nameOf({ kind: LEVELS, id: levels });
        return playedAt === undefined ? [] : [{ key, size, playedAt, needs }];
      },
    );
    for (const key of toDrop(holdings, excess, inPlay().map(nameOf))) this.#entries.delete(key);
  }
}
