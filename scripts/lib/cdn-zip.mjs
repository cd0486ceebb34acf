import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { filesAt } from './files-at.mjs';

const CDN = 'dist/cdn';
/** Fixed, so that the same files give the same zip. A zip's dates are local, and start in 1980. */
const DATE = new Date(2000, 0, 1);

/** The files that an owner hosts, as paths inside `dist/cdn`. */
export const cdnFiles = () =>
  filesAt(CDN)
    .filter((file) => !file.endsWith('.map'))
    .map((file) => file.slice(CDN.length + 1));

export const readCdnFile = (file) => readFileSync(`${CDN}/${file}`);

/** The bytes of a zip of them, which unpacks to the folder `arcade`, as the docs call it. */
export function cdnZip() {
  const files = cdnFiles().map((file) => [`arcade/${file}`, readCdnFile(file)]);
  return zipSync(Object.fromEntries(files), { level: 9, mtime: DATE });
}
