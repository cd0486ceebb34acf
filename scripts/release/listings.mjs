// What a page's owner needs to know about the files of dist/cdn.
import { createHash } from 'node:crypto';
import { cdnFiles, readCdnFile } from '../lib/cdn-zip.mjs';

/** For an `integrity` attribute, by file. */
export function integrityHashes() {
  const hashOf = (file) => createHash('sha384').update(readCdnFile(file)).digest('base64');
  const loadable = cdnFiles().filter((file) => /\.(js|css)$/.test(file));
  return Object.fromEntries(loadable.map((file) => [file, `sha384-${hashOf(file)}`]));
}

/** For each module script, all that a service worker must keep for it to work offline. */
export function offlineFiles() {
  const files = cdnFiles();
  const names = files.flatMap((file) => /^([^./]+)\.js$/.exec(file)?.[1] ?? []);
  const chunksOf = (name) => files.filter((file) => file.startsWith(`${name}/`));
  return Object.fromEntries(
    names.map((name) => [name, ['placeholder.css', `${name}.js`, ...chunksOf(name)]]),
  );
}
