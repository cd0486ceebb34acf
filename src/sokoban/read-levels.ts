import { fileNameOf, type LoadRequest } from '../shared/files/load-request.js';
import { levelError } from '../shared/core/level-text.js';
import { readFile } from '../shared/files/read-file.js';
import { checkFileSize } from './engine/limits.js';
import { parseLevels, textOf } from './engine/parse-levels.js';
import { writeSok } from './engine/write-sok.js';
import { levelSetOf, type LevelSet } from './level-set.js';
import { savedGamesIn, withoutGames } from './saved-games.js';

/** Reads and checks a whole file. It rejects if no level can be played. */
export async function readLevels(request: LoadRequest, signal: AbortSignal): Promise<LevelSet> {
  const original = textOf(await readFile(request, checkFileSize, signal));
  const collection = parseLevels(original);
  if (!collection.levels.length) throw levelError(collection.problems[0]);
  const levels = collection.levels.map(withoutGames);
  const source = {
    text: writeSok({ ...collection, levels }),
    isFile: true,
    name: fileNameOf(request),
  };
  const set = levelSetOf(collection, source, original);
  const saved = savedGamesIn(set);
  return saved.length ? { ...set, saved } : set;
}
