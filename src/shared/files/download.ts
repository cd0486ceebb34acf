const MAX_NAME_LENGTH = 60;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
/** Safari starts reading the blob some time after the click. */
const URL_LIFETIME_MS = 30_000;

/** A name that is safe on every file system: letters and digits of any script, and hyphens. */
export function safeFileName(name: string, extension: string): string {
  const words = name.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['game'];
  const stem = [...words.join('-')].slice(0, MAX_NAME_LENGTH).join('');
  return `${RESERVED_ON_WINDOWS.test(stem) ? `${stem}-game` : stem}.${extension}`;
}

export function download(blob: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  setTimeout(URL.revokeObjectURL, URL_LIFETIME_MS, link.href);
}
