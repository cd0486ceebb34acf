import { decodeText } from '../../shared/core/decode-text.js';
import { checkMapSize, parseMapText, type RunnerMap } from './map.js';

export function decodeMap(bytes: Uint8Array | ArrayBuffer): string {
  checkMapSize(bytes.byteLength);
  return decodeText(bytes);
}

/** Reads a map, or throws an `ArcadeError`: `bad-level` or `too-large`. */
export function parseMap(source: string | Uint8Array | ArrayBuffer): RunnerMap {
  return parseMapText(typeof source === 'string' ? source : decodeMap(source));
}
