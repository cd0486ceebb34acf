import { DEFAULT_FOUR_CHANCE } from '../../src/2048/engine/game.js';
import type { Options } from '../options.js';

/** The origins of the pages around this one, as the browser tells them. A query string could lie. */
export function parents(): string[] | undefined {
  if (parent === window) return [];
  const { referrer } = document;
  // Older versions of Firefox lack the list.
  const origins = [...(location.ancestorOrigins ?? [referrer ? new URL(referrer).origin : 'null'])];
  return origins.includes('null') ? undefined : origins;
}

/**
 * A place in storage that only these parents get. The element keeps games apart within it, as on
 * any page. Only `four-chance` has a place of its own: bests from earlier releases do not name
 * theirs, and would pass for those of ordinary games.
 */
export function storageKeyFor(origins: string[], options: Options): string {
  const chance = Number(options.get('four-chance') || DEFAULT_FOUR_CHANCE);
  const isOtherChance = chance >= 0 && chance <= 1 && chance !== DEFAULT_FOUR_CHANCE;
  const own = options.get('storage-key') || (isOtherChance && { 'four-chance': chance });
  return JSON.stringify(['frame', origins, ...(own ? [own] : [])]);
}
