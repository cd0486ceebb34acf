import { ArcadeError } from './core/error.js';

/** What `load()` takes. */
export type FileData = Blob | ArrayBuffer | Uint8Array;

/** A file or a URL to load. A game may extend it. */
export interface LoadRequest {
  data?: FileData;
  url?: string;
  /** The player's load is stored and can be undone. The page's starts afresh. */
  byPlayer?: boolean;
}

/** Catches a failure that the player has already been shown, or that needs no showing. */
export const ignore = (): undefined => undefined;

/** Waits for a dynamic import, and turns its failure into `chunk-failed`. */
export function loadChunk<T>(chunk: Promise<T>): Promise<T> {
  return chunk.catch((cause: unknown) => {
    throw new ArcadeError(
      'chunk-failed',
      'Part of the game could not load. Check your connection, then reload the page.',
      { cause },
    );
  });
}

/** Tests the name, not the class: a page can hold two copies of the script. */
export function isArcadeError(error: unknown): error is ArcadeError {
  return (error as Error | undefined)?.name === 'ArcadeError';
}

/** Waits for a dynamic import. If it fails, it tells the player and rejects. */
export type LoadPart = <T>(chunk: Promise<T>) => Promise<T>;
