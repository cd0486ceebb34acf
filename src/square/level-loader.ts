import { ArcadeError } from '../shared/core/error.js';
import { seedRandom } from '../shared/core/random.js';
import { fetchBytes, readBytes } from '../shared/read-file.js';
import type { LevelProblem } from './engine/check-level.js';
import { dailyLevel } from './engine/daily.js';
import { checkFileSize } from './engine/decode-text.js';
import { parseLevels, type ParsedLevels } from './engine/parse-levels.js';
import type { LoadRequest } from './page-settings.js';
import type { Pack } from './session.js';

/** Drops the first line break, the last blank line and the closing tag's indentation. */
function withoutIndentation(text: string): string {
  const lines = text.replace(/^[ \t]*\n/, '').split('\n');
  const indentation = lines[lines.length - 1].trim() ? '' : (lines.pop() ?? '');
  return lines
    .map((line) => (line.startsWith(indentation) ? line.slice(indentation.length) : line))
    .join('\n');
}

async function parse({ kind, from }: LoadRequest): Promise<ParsedLevels> {
  switch (kind) {
    case 'daily':
      return { levels: [dailyLevel(from)], problems: [] };
    case 'source':
      return parseLevels(from);
    case 'inline':
      return parseLevels(withoutIndentation(from));
    case 'src':
      return parseLevels(await fetchBytes(from, checkFileSize));
    case 'file':
      return parseLevels(await readBytes(from, checkFileSize));
  }
}

/** The problem is its `cause`, so that a page and a translation can name the line and column. */
export function errorFor(problem: LevelProblem): ArcadeError {
  return new ArcadeError('bad-level', problem.message, { cause: problem });
}

/** Reads and checks all the levels of a request. It rejects if none can be played. */
export async function readPack(request: LoadRequest): Promise<[Pack, LevelProblem[]]> {
  const { levels, problems } = await parse(request);
  if (!levels.length) throw errorFor(problems[0]);
  return [{ id: seedRandom(JSON.stringify(levels)) || 1, levels }, problems];
}
