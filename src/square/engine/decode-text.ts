import { ArcadeError } from '../../shared/core/error.js';

const MAX_BYTES = 8 * 2 ** 20;

// Every runtime has these, but the engine is compiled without the DOM's types.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export function checkFileSize(byteLength: number): void {
  if (byteLength <= MAX_BYTES) return;
  throw new ArcadeError(
    'too-large',
    'This file is larger than 8 MiB. Split it, or choose another.',
  );
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // With no byte-order mark, UTF-16 shows by the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** Text from UTF-8, UTF-16 or Windows-1252. */
export function decodeText(input: string | Uint8Array | ArrayBuffer): string {
  if (typeof input === 'string') {
    checkFileSize(input.length);
    checkFileSize(new TextEncoder().encode(input).length);
    return input;
  }
  checkFileSize(input.byteLength);
  const bytes = ArrayBuffer.isView(input) ? input : new Uint8Array(input);
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
