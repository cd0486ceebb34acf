/** A saved game on one level of the collection in play. */
export interface LevelGame {
  /** The level, from 0. */
  index: number;
  playedAt: number;
  /** The moves of its last try that has any. */
  moves: number;
  /** Neither won nor just restarted. */
  isUnderWay: boolean;
  /** Choosing its level never leads to it. */
  isOnlyListed?: boolean;
  choose(): void;
}

/**
 * Sorts games, which come newest first, into the levels that were left half played, and the games
 * that no level's own button leads to, such as those of a second tab.
 */
export function sortGames(
  games: readonly LevelGame[],
  current: number,
): { underWay: Set<number>; others: LevelGame[] } {
  const [seen, underWay, others] = [new Set([current]), new Set<number>(), [] as LevelGame[]];
  for (const game of games) {
    if (game.isOnlyListed || seen.has(game.index)) {
      if (game.moves) others.push(game);
    } else {
      seen.add(game.index);
      if (game.isUnderWay) underWay.add(game.index);
    }
  }
  return { underWay, others };
}
