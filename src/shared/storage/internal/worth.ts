// Which records go first when there is too little room.
import { orderOf, type Dated } from './dates.js';
import type { Play, Pointer } from './kinds.js';
import { followsFrom, gameIdOf } from './lineage.js';

/** A record that takes room, in storage or in memory. */
export interface Holding {
  key: string;
  size: number;
  /** The game that it belongs to, and its `storage-key`. */
  game: string;
  storageKey: string;
  kind: string;
  id: string;
  /** Absent if it cannot be read, or need not be. */
  data?: unknown;
}

/** Added to the date of all but finished games, so that those go before any other. */
const UNFINISHED = 2e16;

export const totalSize = (holdings: Holding[]): number =>
  holdings.reduce((total, { size }) => total + size, 0);

export const isFinishedGame = ({ kind, data }: Holding): boolean =>
  kind === 'play' && !!(data as Play).isFinished;

const worthOf = (holding: Holding) =>
  orderOf(holding.data as Dated) + (isFinishedGame(holding) ? 0 : UNFINISHED);

/**
 * The records that may go, the least worth first: finished games, and then other games and opened
 * files, each by age. No page's game in play is among them, nor levels that only the player can give it again.
 */
export function byWorth(holdings: Holding[]): Holding[] {
  const ofKinds = (...kinds: string[]) =>
    holdings.filter(({ kind, data }) => data && kinds.includes(kind));
  const gameName = ({ game, storageKey }: Holding, id: string) =>
    [game, storageKey, gameIdOf(id)].join();
  const pointers = new Map<string, Pointer[]>();
  const levelsWorth = new Map<string, number>();
  for (const holding of ofKinds('place', 'play', 'opened')) {
    const pointer = holding.kind === 'place' ? (holding.data as Pointer) : undefined;
    if (pointer) {
      const name = gameName(holding, pointer.id);
      pointers.set(name, [...(pointers.get(name) ?? []), pointer]);
    }
    const levels = holding.game + (holding.data as Dated).levels;
    const worth = pointer && !pointer.served?.isInPlay ? Infinity : worthOf(holding);
    levelsWorth.set(levels, Math.max(levelsWorth.get(levels) ?? -Infinity, worth));
  }

  function rank(holding: Holding): number {
    const { game, kind, id, data } = holding;
    if (kind === 'levels') return levelsWorth.get(game + id) ?? 0;
    const pointing = kind === 'play' ? pointers.get(gameName(holding, id)) : undefined;
    const isInPlay = pointing?.some(({ lineage }) => followsFrom((data as Play).lineage, lineage));
    return isInPlay ? Infinity : worthOf(holding);
  }
  // Levels come last in the list, and so go after the last record of the same worth that needs them.
  return [...ofKinds('play', 'opened'), ...ofKinds('levels')]
    .map((holding) => ({ holding, worth: rank(holding) }))
    .filter(({ worth }) => worth < Infinity)
    .sort((a, b) => a.worth - b.worth)
    .map(({ holding }) => holding);
}

/** The first of the holdings, as many as it takes to free `excess` characters. */
export function enoughFor(excess: number, holdings: Holding[]): Holding[] {
  return holdings.filter(({ size }) => excess > 0 && ((excess -= size), true));
}
