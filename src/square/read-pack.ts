import { levelError } from '../shared/levels/problems.js';
import { seedRandom } from '../shared/core/random.js';
import { readFile } from '../shared/files/read-file.js';
import { dailyLevel } from './engine/daily.js';
import { checkFileSize, parseLevels } from './engine/parse-levels.js';
import type { LevelRequest } from './game-controller.js';
import type { Pack } from './session.js';

/** Reads and checks all the levels of a request. It rejects if none can be played. */
export async function readPack(request: LevelRequest): Promise<Pack> {
  const { levels, problems } = request.day
    ? { levels: [dailyLevel(request.day)], problems: [] }
    : parseLevels(request.text ?? (await readFile(request, checkFileSize)));
  if (!levels.length) throw levelError(problems[0]);
  return { id: seedRandom(JSON.stringify(levels)) || 1, levels, problems };
}
