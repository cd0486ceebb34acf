/** What `load()` takes. */
export type FileData = Blob | ArrayBuffer | Uint8Array;

/** Something to load: a file, a URL, the page's level text or the day's level. */
export interface LoadRequest {
  data?: FileData;
  url?: string;
  text?: string;
  daily?: boolean;
  /** The player's load is stored and can be undone. The page's load is neither. */
  byPlayer?: boolean;
  /** Accepts a file whose damage the game can do without. */
  recover?: boolean;
}

/** What a player would call the file, or nothing. */
export function fileNameOf({ data, url }: LoadRequest): string {
  const name = url && !/^(blob|data):/.test(url) ? /[^/?#]*(?=$|[?#])/.exec(url)?.[0] : '';
  return (name || (data as Partial<File> | undefined)?.name || '').replace(/\.\w+$/, '');
}
