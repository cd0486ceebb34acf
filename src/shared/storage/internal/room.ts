// Keeps what all the games store unasked under 1,000,000 characters, so that the host keeps its quota.
import { unknown } from 'valibot';
import { originStorage, OUR_KEYS } from './browser-storage.js';
import { decode } from './encoding.js';
import { gameKinds, LEVELS, OPENED } from './kinds.js';
import type { RecordKind } from './records.js';
import { COPY_MARK } from './stored-records.js';
import { byWorth, enoughFor, isFinishedGame, totalSize, type Holding } from './worth.js';

/** Storage is cut back to this many characters… */
const ALLOWANCE = 900_000;
/** …whenever it has grown by this many, so that a move need not measure it. */
export const GROWTH_STEP = 50_000;
/** What is never dropped takes at most this much of the allowance, which leaves room for games. */
const MAX_RESERVED = 600_000;

const KEY_PARTS = /^tile-arcade:([^:]+):(?:("(?:\\.|[^"\\])*"):)?(\w+):?(.*)/s;
const { play, pointer } = gameKinds(unknown());
/** Any game's records can be read this far. */
const DATED_KINDS: RecordKind[] = [play, pointer, OPENED, LEVELS];

/** Named saves are the player's own choice, and do not count. */
function storedHoldings(): (Holding & { text: string })[] {
  return originStorage.keys(OUR_KEYS).flatMap((key) => {
    const [, game, storageKey = '', kind, id] = KEY_PARTS.exec(key.replace(COPY_MARK, '')) ?? [];
    const text = (kind !== 'save' && originStorage.get(key)) || '';
    return text ? { key, size: key.length + text.length, game, storageKey, kind, id, text } : [];
  });
}

function droppable(holdings = storedHoldings()): Holding[] {
  const read = (name: string, text: string) => {
    const kind = DATED_KINDS.find((each) => each.name === name);
    return kind && decode(kind, text);
  };
  return byWorth(
    holdings.map((holding) => ({ ...holding, data: read(holding.kind, holding.text) })),
  );
}

function measure(holdings = storedHoldings()): { room: number; candidates: Holding[] } {
  const candidates = droppable(holdings);
  const reserved = Math.min(totalSize(holdings) - totalSize(candidates), MAX_RESERVED);
  return { room: ALLOWANCE - reserved - totalSize(candidates), candidates };
}

/** How many more characters fit under the allowance. */
export const roomLeft = (): number => measure().room;

/** What must go for storage to be within the allowance again. */
export function overAllowance(mayGo: (holding: Holding) => boolean): Holding[] {
  const holdings = storedHoldings();
  if (totalSize(holdings) <= ALLOWANCE) return [];
  const { room, candidates } = measure(holdings);
  return enoughFor(-room, candidates.filter(mayGo));
}

/** The oldest finished games, as many as free this many characters. */
export function finishedGamesFor(size: number): Holding[] {
  return enoughFor(size, droppable().filter(isFinishedGame));
}
