import type { LoadRequest } from '../files/load-request.js';

export interface Load {
  request: LoadRequest;
  /** `given` is by `load()`, `file` or the player. A `check` fetches `src` again, behind a resumed game. */
  role: 'given' | 'page-file' | 'check';
  /** The state to go back to if the load fails. */
  fallback: LoadState;
  /** Whether the player has moved while the file was on its way. */
  wasPlayedOver?: boolean;
}

export type LoadState =
  /** The game in play is the one that is wanted. */
  | { name: 'ready' }
  /** The page's file has not opened, and the game in play only stands in for it. */
  | { name: 'standing-in' }
  /** A load that begins once the element is in the page. */
  | { name: 'waiting'; load: Load }
  | { name: 'reading'; load: Load; abort: AbortController };

export const READY: LoadState = { name: 'ready' };
export const STANDING_IN: LoadState = { name: 'standing-in' };

/** What is left of a state once a new load takes over: the page's own load waits, and any other is dropped. */
export function withoutLoad(state: LoadState): LoadState {
  if (!('load' in state)) return state;
  return state.load.role === 'given' ? state.load.fallback : { name: 'waiting', load: state.load };
}

export function awaitsPageFile(state: LoadState): boolean {
  return 'load' in state ? awaitsPageFile(state.load.fallback) : state.name === 'standing-in';
}
