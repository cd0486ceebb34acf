import type { LoadRequest } from '../files/load-request.js';

export interface Load {
  request: LoadRequest;
  /** Whether it is the file that the page's markup names. */
  isPageFile: boolean;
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

/** What is left of a state once a new load takes over: the page's file waits, and any other is dropped. */
export function withoutLoad(state: LoadState): LoadState {
  if (!('load' in state)) return state;
  return state.load.isPageFile ? { name: 'waiting', load: state.load } : state.load.fallback;
}

export const awaitsPageFile = (state: LoadState): boolean => withoutLoad(state).name !== 'ready';
