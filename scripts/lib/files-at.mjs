import { existsSync, readdirSync, statSync } from 'node:fs';

/** The file at `path`, or all files under it in a fixed order. Paths have `/` on every system. */
export function filesAt(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(`${path}/${name}`));
}
