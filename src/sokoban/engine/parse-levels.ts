import { decodeText } from './decode.js';
import type { Collection } from './level.js';
import { checkFileSize } from './limits.js';
import { isXml, readCollection } from './read-collection.js';
import { readXml } from './read-xml.js';

/** Reads XSB, SOK, SLC or plain text. Throws `too-large`, or `bad-level` if there is no board at all. */
export function parseLevels(source: string | Uint8Array | ArrayBuffer): Collection {
  if (typeof source === 'string')
    return readCollection(source, isXml(source) ? readXml : undefined);
  checkFileSize(source.byteLength);
  return parseLevels(decodeText(ArrayBuffer.isView(source) ? source : new Uint8Array(source)));
}
