export interface BoardIds {
  /** By level. */
  ids: readonly string[];
  /** -1 if the collection has no such board. */
  indexOf(id: string): number;
}

/** Names each level of a collection after its board. A board that comes again is numbered, and so counts apart. */
export function boardIdsBy<Level>(
  hashOf: (level: Level) => string,
): (levels: readonly Level[]) => BoardIds {
  const known = new WeakMap<readonly Level[], BoardIds>();
  return (levels) => {
    let boardIds = known.get(levels);
    if (boardIds) return boardIds;
    const counts = new Map<string, number>();
    const ids = levels.map((level) => {
      const hash = hashOf(level);
      const count = counts.get(hash) ?? 0;
      counts.set(hash, count + 1);
      return count ? `${hash}.${count}` : hash;
    });
    const indexes = new Map(ids.map((id, index) => [id, index]));
    boardIds = { ids, indexOf: (id) => indexes.get(id) ?? -1 };
    known.set(levels, boardIds);
    return boardIds;
  };
}
