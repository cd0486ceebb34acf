import type { ReactiveElement } from '@lit/reactive-element';
import { resolveSeed } from '../shared/core/random.js';
import type { FileData } from '../shared/loading.js';

export interface GameHost extends ReactiveElement {
  seed: string | number | null;
  src: string | null;
  source: string | null;
  storageKey: string | null;
  noStorage: boolean;
}

/** Where levels come from. */
export type LoadRequest =
  | { kind: 'file'; from: FileData; byPlayer?: boolean }
  | { kind: 'source' | 'inline' | 'src' | 'daily'; from: string; byPlayer?: never };

/** The levels that the page asks for, if they are not the game's own. */
export function requestOf(host: GameHost, hasLevel: boolean): LoadRequest | undefined {
  const offers = {
    source: host.source,
    inline: host.querySelector(':scope>script[type="text/plain"]')?.textContent,
    src: host.src,
    daily: host.seed === 'daily' && !hasLevel && resolveSeed(host.seed),
  };
  for (const kind of ['source', 'inline', 'src', 'daily'] as const) {
    if (offers[kind]) return { kind, from: String(offers[kind]) };
  }
  return undefined;
}
