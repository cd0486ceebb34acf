import { ArcadeError } from '../../shared/core/error.js';
import { levelOf, type Level } from './board.js';
import { checkLevel, type LevelProblem } from './check-level.js';
import { decodeText } from './decode-text.js';

const MAX_CELLS = 512 * 512;

export interface ParsedLevels {
  levels: Level[];
  problems: LevelProblem[];
}

/** Web pages turn spaces into no-break ones, and files pick up invisible marks. */
function linesOf(text: string): string[] {
  return text
    .replace(/[\ufeff\u200b]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .split(/\r*\n|\r/)
    .map((line) => line.trimEnd());
}

function checkLevelSize(rows: string[], line: number): void {
  const { width, height } = levelOf(rows);
  if (width * height <= MAX_CELLS) return;
  const message = `The level at line ${line} has more than 512 × 512 cells. Make it smaller.`;
  throw new ArcadeError('too-large', message);
}

/** Reads level text. It throws `too-large`, or `bad-level` for text with no board at all. */
export function parseLevels(input: string | Uint8Array | ArrayBuffer): ParsedLevels {
  const parsed: ParsedLevels = { levels: [], problems: [] };
  let rows: string[] = [];
  let title = '';
  // The blank line at the end closes the last level.
  for (const [index, line] of [...linesOf(decodeText(input)), ''].entries()) {
    const isTitle = line.trimStart().startsWith(';');
    if (line && !isTitle) {
      rows.push(line);
      continue;
    }
    if (rows.length) {
      const firstLine = index - rows.length + 1;
      checkLevelSize(rows, firstLine);
      const result = checkLevel(rows, title, firstLine);
      if ('reason' in result) parsed.problems.push(result);
      else parsed.levels.push(result);
      [rows, title] = [[], ''];
    }
    if (isTitle) title = line.trimStart().slice(1).trim() || title;
  }
  if (parsed.levels.length || parsed.problems.length) return parsed;
  throw new ArcadeError('bad-level', 'There is no level in this text. Choose another file.');
}
