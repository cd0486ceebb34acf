import { randomToken } from '../../core/random.js';
import type { Entry, Records } from './records.js';

/** Two records that must both be kept are told apart by what follows this in their ids. */
const BRANCH = '+';

/** The id that a record shares with all that have branched from it. */
export const trunkOf = (id: string): string => id.split(BRANCH)[0];

function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** What `records` must hold to have taken an entry in. Nothing if they already have. */
export function mergeEntry(records: Records, { kind, id, data }: Entry): Entry | undefined {
  const isTaken = records.get(kind, id) !== undefined;
  // Listing the keys takes longer the more games there are, so a plain move must not come to it.
  function* candidates() {
    yield id;
    if (isTaken || id !== trunkOf(id)) yield* records.ids(kind, trunkOf(id));
  }
  for (const candidate of candidates()) {
    const kept = records.get(kind, candidate);
    const merged = kept === undefined ? undefined : kind.merge(kept, data);
    if (merged === undefined) continue;
    return isSame(merged, kept) ? undefined : { kind, id: candidate, data: merged };
  }
  return { kind, id: isTaken ? trunkOf(id) + BRANCH + randomToken() : id, data };
}
