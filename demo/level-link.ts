// A level travels in a URL's fragment, which no server sees or limits.
import { strFromU8, strToU8, zlibSync } from 'fflate';
import { ignore } from '../src/shared/core/error.js';

const MAX_LEVEL_BYTES = 1_000_000;
export const TOO_LARGE = 'This level is larger than 1 MB, which is the most that a link can hold.';

export const isTooLargeForLink = (text: string): boolean => strToU8(text).length > MAX_LEVEL_BYTES;

const NAME = 'level';
/** The form's version. It comes last, because chat programs cut a final `-` or `_` off a link. */
const ENDING = '.1';

function pack(text: string): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(text), { level: 9 }), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + ENDING;
}

/** A browser unpacks all of one write before anyone can stop it. This much gives at most 1 MB. */
const SLICE_BYTES = 1024;

async function writeInSlices(bytes: Uint8Array, stream: WritableStream): Promise<void> {
  const writer = stream.getWriter();
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    await writer.write(bytes.subarray(at, at + SLICE_BYTES));
  await writer.close();
}

/** The browser's stream checks the sum, and can be stopped at the limit. */
async function unpack(packed: string): Promise<string> {
  if (!packed.endsWith(ENDING)) throw new Error('It is cut short.');
  const base64 = packed.slice(0, -ENDING.length).replaceAll('-', '+').replaceAll('_', '/');
  const { readable, writable } = new DecompressionStream('deflate');
  // The reading side hears of every failure too.
  writeInSlices(strToU8(atob(base64), true), writable).catch(ignore);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MAX_LEVEL_BYTES) next.terminate();
      else next.enqueue(chunk);
    },
  });
  const text = await new Response(readable.pipeThrough(limit)).text();
  if (size > MAX_LEVEL_BYTES) throw new RangeError(TOO_LARGE);
  return text;
}

const packedIn = (address: URL | string) =>
  new URLSearchParams(new URL(address).hash.slice(1)).get(NAME);

/** The URL with this level, or with none. The rest of its fragment stays. */
export function withLevel(address: URL | string, text?: string): URL {
  const url = new URL(address);
  const isOther = (piece: string) => piece && !piece.startsWith(`${NAME}=`);
  const others = url.hash.slice(1).split('&').filter(isOther);
  url.hash = [...(text ? [`${NAME}=${pack(text)}`] : []), ...others].join('&');
  return url;
}

/** The level in an address, by default this page's, if it has one, or what to tell the visitor. */
export async function linkedLevel(
  address: URL | string = location.href,
): Promise<{ text?: string; problem?: string }> {
  const packed = packedIn(address);
  try {
    return packed === null ? {} : { text: await unpack(packed) };
  } catch (error) {
    const damaged = 'The level in this link is damaged or cut short. Ask for the whole link again.';
    return { problem: error instanceof RangeError ? TOO_LARGE : damaged };
  }
}

/** A link that differs only in its fragment loads no new page. */
export function reloadForNewLevel(): void {
  addEventListener('hashchange', ({ oldURL, newURL }) => {
    if (packedIn(newURL) !== null && packedIn(newURL) !== packedIn(oldURL)) location.reload();
  });
}
