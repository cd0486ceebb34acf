/**
 * Who has written a game, oldest first: each writer's id and its count of writes. A writer is one
 * widget's time with the game. This tells a later copy of a game from one that was played on separately.
 */
export type Lineage = readonly (readonly [writerId: string, writes: number])[];

/** A copy from longer ago than this passes for a separate game, which loses nothing. */
const MAX_WRITERS = 20;
const BRANCH = '+';

/** The start of the id that all copies of a game share. */
export const gameIdOf = (recordId: string): string => recordId.split(BRANCH)[0];

/** Each writer has a record of its own, so that no two tabs ever write the same one. */
export function recordIdOf(anyRecordId: string, lineage: Lineage): string {
  const [gameId, writerId] = [gameIdOf(anyRecordId), lineage.at(-1)?.[0]];
  return !writerId || writerId === gameId ? gameId : gameId + BRANCH + writerId;
}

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

/** The copies that no other was played on from. Of equal copies, the first counts. */
export function furthestCopies<Copy extends { lineage: Lineage }>(copies: Copy[]): Copy[] {
  const furthest = new Map<string, { writes: number; isBuiltOn: boolean; copy: Copy }>();
  for (const copy of copies) {
    copy.lineage.forEach(([writerId, writes], at) => {
      const [known, isBuiltOn] = [furthest.get(writerId), at < copy.lineage.length - 1];
      const isFurther = !known || writes > known.writes || (writes === known.writes && isBuiltOn);
      if (isFurther) furthest.set(writerId, { writes, isBuiltOn, copy });
    });
  }
  return copies.filter((copy) => furthest.get(copy.lineage.at(-1)?.[0] ?? '')?.copy === copy);
}
