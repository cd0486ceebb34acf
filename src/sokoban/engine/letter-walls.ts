// The SOK format allows `W` for a wall.
import { splitLines } from '../../shared/core/level-text.js';
import { isRowText } from './line-kinds.js';
import { LIMITS } from './limits.js';
import { splitLabel } from './moves-label.js';

/** Every board has a stretch of wall, written out or with a count. */
export const hasLetterWalls = (text: string): boolean => /[W\d]W/.test(text);

/** Tells a pasted level from pasted moves, which have no walls. */
export function hasWalls(text: string): boolean {
  const { moves } = splitLabel(text);
  return moves.includes('#') || hasLetterWalls(moves);
}

/** The text with `#` for each `W` in a row of a board. Titles and notes keep theirs. */
export function withPlainWalls(text: string): string {
  let followsRow = false;
  const plainLine = (line: string) => {
    const unquoted = line.replace(/^[\s>]+/, '').trimEnd();
    // A row with a slip stays in its board, so that the slip is reported.
    const isSlipped = followsRow && unquoted.startsWith('W') && unquoted.endsWith('W');
    followsRow = isSlipped || isRowText(unquoted.replaceAll('W', '#'));
    return followsRow ? line.replaceAll('W', '#') : line;
  };
  return splitLines(text, LIMITS.lines).map(plainLine).join('\n');
}
