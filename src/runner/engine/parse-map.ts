import { checkMapSize, parseMapText, type RunnerMap } from './map.js';

declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** A map is nearly all ASCII, so UTF-16 shows by its zero bytes even with no byte-order mark. */
function utf16Kind([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

export function decodeMap(bytes: Uint8Array): string {
  checkMapSize(bytes.length);
  const utf16 = utf16Kind(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Reads a map, or throws an `ArcadeError`: `bad-level` or `too-large`. */
export function parseMap(source: string | Uint8Array | ArrayBuffer): RunnerMap {
  return parseMapText(typeof source === 'string' ? source : decodeMap(new Uint8Array(source)));
}
