import { strFromU8 } from 'fflate';

// The engines are compiled without the DOM's types.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Bytes 0x80 to 0x9f. Some versions of Node decode Windows-1252 as Latin-1, which lacks them. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SAMPLE_BYTES = 512;

/** By the byte-order mark, or else by which half of each pair is mostly zero. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += Number(!byte)));
  if (Math.max(...zeros) * 4 <= sample.length) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** UTF-8, UTF-16 or Windows-1252, by the bytes: a declared encoding outlives being saved in another. */
export function decodeText(data: Uint8Array | ArrayBuffer): string {
  const bytes = ArrayBuffer.isView(data) ? data : new Uint8Array(data);
  const utf16 = utf16Order(bytes);
  // fflate reads UTF-8 in Jest's jsdom too, which has no decoder for the rest.
  const utf8 = utf16 ? undefined : strFromU8(bytes);
  if (utf8 !== undefined && !utf8.includes('\ufffd')) return utf8;
  try {
    return new TextDecoder(utf16 ?? 'utf-8', { fatal: !utf16 }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252[char.charCodeAt(0) - 0x80]);
  }
}
