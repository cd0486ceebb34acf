import { fileNameOf, type LoadRequest } from '../shared/files/load-request.js';
import { levelError } from '../shared/core/level-text.js';
import { seedRandom } from '../shared/core/random.js';
import { readFile } from '../shared/files/read-file.js';
import { dailyLevel } from './engine/daily.js';
import { checkFileSize, parseLevels, type Collection } from './engine/parse-levels.js';
import type { Pack } from './play.js';

function packOf({ levels, problems }: Collection, fileName = ''): Pack {
  if (!levels.length) throw levelError(problems[0]);
  const name = fileName || levels[0].title;
  return { id: seedRandom(JSON.stringify(levels)) || 1, levels, problems, name };
}

/** Reads and checks all the levels of a request. It rejects if none can be played. */
export async function readPack(request: LoadRequest, signal: AbortSignal): Promise<Pack> {
  return packOf(parseLevels(await readFile(request, checkFileSize, signal)), fileNameOf(request));
}

/** Nothing unless every level is good: `readPack` tells what is wrong. */
export function packOfText(text: string): Pack | undefined {
  try {
    const pack = packOf(parseLevels(text));
    return pack.problems.length ? undefined : pack;
  } catch {
    return undefined;
  }
}

export const dailyPack = (day: string): Pack => packOf({ levels: [dailyLevel(day)], problems: [] });
