/** What `load()` takes. */
export type FileData = Blob | ArrayBuffer | Uint8Array;

/** Something to load: a file, a URL, the page's level text or the day's level. */
export interface LoadRequest {
  data?: FileData;
  url?: string;
  text?: string;
  daily?: boolean;
  /** The player's load is stored and can be undone. The page's starts afresh. */
  byPlayer?: boolean;
  /** Accepts a file whose damage the game can do without. */
  recover?: boolean;
}

/** What a player would call the file, or nothing. */
export function fileNameOf({ data, url }: LoadRequest): string {
  const name = url && !/^(blob|data):/.test(url) ? /[^/?#]*(?=$|[?#])/.exec(url)?.[0] : '';
  return (name || (data as Partial<File> | undefined)?.name || '').replace(/\.\w+$/, '');
}

/** The one load that is still wanted. A later one, or `cancel()`, aborts it. */
export class Loads {
  /** `fallback` is the page's own file, which this load has come before. */
  #pending?: { request: LoadRequest; abort: AbortController; fallback?: LoadRequest };
  #suspended?: LoadRequest;

  get pending(): LoadRequest | undefined {
    return this.#pending?.request;
  }

  begin(request: LoadRequest, pageFile?: LoadRequest): AbortSignal {
    const fallback = this.pending === pageFile ? pageFile : this.#pending?.fallback;
    this.cancel();
    this.#pending = { request, abort: new AbortController(), fallback };
    return this.#pending.abort.signal;
  }

  /** Keeps the page's file in case the pending load fails. */
  fallBackTo(pageFile: LoadRequest): void {
    if (this.#pending) this.#pending.fallback = pageFile;
  }

  /** Gives the page's file if it is due now. A load that has opened has cancelled it. */
  end(signal: AbortSignal): LoadRequest | undefined {
    if (signal !== this.#pending?.abort.signal) return undefined;
    const { fallback } = this.#pending;
    this.#pending = undefined;
    return fallback;
  }

  /** Gives up a request's connection, until `takeSuspended()` asks for it again. */
  suspendFetch(): void {
    const { pending } = this;
    if (!pending?.url) return;
    this.cancel();
    this.#suspended = pending;
  }

  takeSuspended(): LoadRequest | undefined {
    const request = this.#suspended;
    this.#suspended = undefined;
    return request;
  }

  cancel(): void {
    this.#suspended = undefined;
    this.#pending?.abort.abort();
    this.#pending = undefined;
  }
}
