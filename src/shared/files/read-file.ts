import { ArcadeError, ignore, isArcadeError } from '../core/error.js';
import type { FileData, LoadRequest } from './load-request.js';

/** A request that brings nothing for this long has stalled. */
const STALL_MS = 15_000;

/** Throws if a file of this many bytes is too large. */
type SizeCheck = (byteLength: number) => void;

async function readBlob<Content>(
  blob: Blob,
  checkSize: SizeCheck,
  read: (blob: Blob) => Promise<Content>,
): Promise<Content> {
  try {
    checkSize(blob.size);
    return await read(blob);
  } catch (cause) {
    if (isArcadeError(cause)) throw cause;
    throw new ArcadeError('read-failed', 'This file could not be read. Choose it again.', {
      cause,
    });
  }
}

function readWithReader<Content>(
  blob: Blob,
  method: 'readAsArrayBuffer' | 'readAsText',
): Promise<Content> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as Content);
    reader.onerror = () => reject(reader.error ?? new Error('The file was not read.'));
    reader[method](blob);
  });
}

/** The jsdom of Jest has only the older way. */
const bufferOf = (blob: Blob) =>
  blob.arrayBuffer?.() ?? readWithReader<ArrayBuffer>(blob, 'readAsArrayBuffer');

/** Goes by shape, not by class, because the data may come from another frame. */
async function readBytes(data: FileData, checkSize: SizeCheck): Promise<Uint8Array> {
  if (ArrayBuffer.isView(data)) return data;
  if ((data as Partial<ArrayBuffer> | null)?.byteLength !== undefined)
    return new Uint8Array(data as ArrayBuffer);
  return new Uint8Array(await readBlob(data as Blob, checkSize, bufferOf));
}

export function readText(file: Blob, checkSize: SizeCheck): Promise<string> {
  return readBlob(file, checkSize, (blob) => blob.text());
}

/** For a file that a person has saved: unlike `blob.text()`, a `FileReader` heeds the byte order mark of UTF-16. */
export function readTypedText(file: Blob): Promise<string> {
  return readBlob(file, ignore, (blob) => readWithReader<string>(blob, 'readAsText'));
}

/** Stops reading as soon as the file is too large, whatever its headers say. */
async function fetchBytes(url: string, checkSize: SizeCheck, signal: AbortSignal) {
  let reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>> | undefined;
  const request = new AbortController();
  signal.addEventListener('abort', () => request.abort());
  let timer = 0;
  const watchForStall = () => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(new Error('The request stalled.')), STALL_MS);
  };
  try {
    watchForStall();
    const response = await fetch(url, { signal: request.signal });
    watchForStall();
    reader = response.body?.getReader();
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const parts: BlobPart[] = [];
    let size = 0;
    for (let part; (part = (await reader?.read())?.value);) {
      checkSize((size += part.byteLength));
      parts.push(part);
      watchForStall();
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  } catch (cause) {
    reader?.cancel().catch(ignore);
    if (isArcadeError(cause)) throw cause;
    throw new ArcadeError(
      'fetch-failed',
      'The game file could not be fetched. Check your connection, then reload the page.',
      { cause },
    );
  } finally {
    clearTimeout(timer);
  }
}

export function readFile(
  { url, text, data }: LoadRequest,
  checkSize: SizeCheck,
  signal: AbortSignal,
): Promise<Uint8Array> {
  if (url) return fetchBytes(url, checkSize, signal);
  return readBytes(text ? new Blob([text]) : (data as FileData), checkSize);
}
