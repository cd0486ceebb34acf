import * as v from 'valibot';
import type { RecordKind } from './internal/records.js';
import type { Table } from './store.js';

export interface Dated {
  chosenAt: number;
}

/** A kind of record for something that the player chooses. Of two choices, the later one counts. */
export function choiceKind<Entries extends v.ObjectEntries>(
  name: string,
  version: number,
  entries: Entries,
): RecordKind<v.InferOutput<v.ObjectSchema<Entries, undefined>> & Dated> {
  const shape = v.object({ ...entries, chosenAt: v.number() });
  type Choice = v.InferOutput<v.ObjectSchema<Entries, undefined>> & Dated;
  const merge = (kept: Choice, other: Choice) => (other.chosenAt > kept.chosenAt ? other : kept);
  return { name, version, shape, merge } as RecordKind<Choice>;
}

/** Stores a choice as later than the last one, even where that came from a clock that is ahead. */
export function choose<Choice extends Dated>(
  table: Table<Choice>,
  id: string,
  choice: Omit<Choice, 'chosenAt'>,
): void {
  const chosenAt = Math.max(Date.now(), (table.get(id)?.chosenAt ?? 0) + 1);
  table.put(id, { ...choice, chosenAt } as Choice);
}
