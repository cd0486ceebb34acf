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

/** Added to a date once for each step up in worth, so that age decides only within a step. */
const STEP = 2e16;

export const totalSize = (holdings: Holding[]): number =>
  holdings.reduce((total, { size }) => total + size, 0);

export const isFinishedGame = ({ kind, data }: Holding): boolean =>
  kind === 'play' && !!(data as Play).isFinished;

const dateOf = ({ data }: Holding) => orderOf(data as Dated);

function groupBy(holdings: Holding[], nameOf: (holding: Holding) => unknown[]) {
  const groups = new Map<string, Holding[]>();
  for (const holding of holdings) {
    const name = [holding.game, holding.storageKey, ...nameOf(holding)].join();
    groups.set(name, [...(groups.get(name) ?? []), holding]);
  }
  return [...groups.values()];
}

/** A pointer and the game that it leads to are worth the same. */
function worthOfGames(holdings: Holding[]): Map<Holding, number> {
  const pointers = holdings.filter(({ kind }) => kind === 'place');
  const pages = groupBy(pointers, ({ id }) => [id.slice(id.indexOf(':'))]);
  const inPlay = new Set(pages.map((page) => page.sort((a, b) => dateOf(b) - dateOf(a))[0]));
  const worth = new Map<Holding, number>();
  const gameOf = ({ kind, id, data }: Holding) => [
    gameIdOf(kind === 'place' ? (data as Pointer).id : id),
  ];
  for (const group of groupBy(holdings, gameOf)) {
    const copies = group.filter(({ kind }) => kind === 'play');
    for (const copy of copies) worth.set(copy, dateOf(copy) + (isFinishedGame(copy) ? 0 : STEP));
    for (const pointer of group.filter(({ kind }) => kind === 'place')) {
      const { lineage } = pointer.data as Pointer;
      const games = copies.filter(({ data }) => followsFrom((data as Play).lineage, lineage));
      const step = inPlay.has(pointer) ? Infinity : games.every(isFinishedGame) ? 0 : 2 * STEP;
      for (const each of [pointer, ...games])
        worth.set(each, Math.max(worth.get(each) ?? -Infinity, dateOf(pointer) + step));
    }
  }
  return worth;
}

/**
 * The records that may go, the least worth first: finished games, then other games and opened files,
 * then games that wait for a page's earlier setup, each by age. No page's game in play is among them,
 * nor levels that only the player can give it again.
 */
export function byWorth(holdings: Holding[]): Holding[] {
  const ofKinds = (...kinds: string[]) =>
    holdings.filter(({ kind, data }) => data && kinds.includes(kind));
  const worth = worthOfGames(ofKinds('play', 'place'));
  for (const file of ofKinds('opened')) worth.set(file, dateOf(file) + STEP);

  const levelsWorth = new Map<string, number>();
  for (const [{ game, kind, data }, value] of worth) {
    const levels = game + (data as Dated).levels;
    const isNeeded = kind === 'place' && !(data as Pointer).served?.isInPlay;
    const given = isNeeded ? value : Math.min(value, orderOf(data as Dated) + STEP);
    levelsWorth.set(levels, Math.max(levelsWorth.get(levels) ?? -Infinity, given));
  }
  // Levels come last in the list, and so go after the last record of the same worth that needs them.
  for (const levels of ofKinds('levels'))
    worth.set(levels, levelsWorth.get(levels.game + levels.id) ?? 0);
  return [...worth]
    .filter(([, value]) => value < Infinity)
    .sort((a, b) => a[1] - b[1])
    .map(([holding]) => holding);
}

/** The first of the holdings, as many as it takes to free `excess` characters. */
export function enoughFor(excess: number, holdings: Holding[]): Holding[] {
  return holdings.filter(({ size }) => excess > 0 && ((excess -= size), true));
}
