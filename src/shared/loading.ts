import { ArcadeError } from './core/error.js';

/** What `load()` takes. */
export type FileData = Blob | ArrayBuffer | Uint8Array;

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
