/**
 * Who has written a game, oldest first. A writer is one widget's time with it, and counts its writes.
 * This tells a later copy of a game from one that was played on separately.
 */
export type Lineage = readonly (readonly [writerId: string, writes: number])[];

/** A copy from longer ago than this passes for a separate game, which loses nothing. */
const MAX_WRITERS = 20;

/** Whether one copy is the other, or was played on from it. */
export function followsFrom(lineage: Lineage, other: Lineage): boolean {
  const tip = other.at(-1);
  return !tip || lineage.some(([writerId, writes]) => writerId === tip[0] && writes >= tip[1]);
}

export function withWrite(lineage: Lineage, writerId: string): Lineage {
  const tip = lineage.at(-1);
  if (tip?.[0] === writerId) return [...lineage.slice(0, -1), [writerId, tip[1] + 1]];
  return [...lineage.slice(1 - MAX_WRITERS), [writerId, 1]];
}
