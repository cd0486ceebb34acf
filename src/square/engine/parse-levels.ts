import { decodeText } from '../../shared/core/decode-text.js';
import { ArcadeError } from '../../shared/core/error.js';
import {
  Budget,
  FILE_LIMITS,
  MAX_FILE_BYTES,
  plainText,
  splitLines,
} from '../../shared/core/level-text.js';
import { levelOf, type Level } from './board.js';
import { checkLevel, type LevelProblem } from './check-level.js';

export const MAX_CELLS = 512 * 512;

export interface Collection {
  levels: Level[];
  problems: LevelProblem[];
}

export function checkFileSize(byteLength: number): void {
  if (byteLength <= MAX_FILE_BYTES) return;
  throw new ArcadeError(
    'too-large',
    'This file is larger than 8 MiB. Split it, or choose another.',
  );
}

function textOf(input: string | Uint8Array | ArrayBuffer): string {
  const isText = typeof input === 'string';
  checkFileSize(isText ? input.length : input.byteLength);
  return plainText(isText ? input : decodeText(input));
}

/** The cells of a level's whole rectangle, which a few long and short rows can make large. */
function countCells(rows: string[], line: number): number {
  const { width, height } = levelOf(rows);
  if (width * height <= MAX_CELLS) return width * height;
  const message = `The level at line ${line} has more than 512 × 512 cells. Make it smaller.`;
  throw new ArcadeError('too-large', message);
}

/** Reads level text. It throws `too-large`, or `bad-level` for text with no board at all. */
export function parseLevels(input: string | Uint8Array | ArrayBuffer): Collection {
  const budget = new Budget(FILE_LIMITS);
  const lines = splitLines(textOf(input), FILE_LIMITS.lines);
  budget.spend('lines', lines.length);
  const parsed: Collection = { levels: [], problems: [] };
  let rows: string[] = [];
  let title = '';
  // A blank line past the end closes the last level.
  for (let index = 0; index <= lines.length; index++) {
    const line = lines.at(index)?.trimEnd() ?? '';
    const isTitle = line.trimStart().startsWith(';');
    if (line && !isTitle) {
      rows.push(line);
      continue;
    }
    if (rows.length) {
      const firstLine = index - rows.length + 1;
      budget.spend('cells', countCells(rows, firstLine));
      const result = checkLevel(rows, title, firstLine);
      budget.spend('reason' in result ? 'problems' : 'levels');
      if ('reason' in result) parsed.problems.push(result);
      else parsed.levels.push(result);
      [rows, title] = [[], ''];
    }
    if (isTitle) title = line.trimStart().slice(1).trim() || title;
  }
  if (parsed.levels.length || parsed.problems.length) return parsed;
  throw new ArcadeError('bad-level', 'There is no level in this text. Choose another file.');
}
