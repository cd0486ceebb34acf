import { ArcadeError } from '../../shared/core/error.js';
import { levelError, MAX_FILE_BYTES } from '../../shared/core/level-text.js';
import { isServerPage } from './server-page.js';

const EMPTY = 0;
export const BLOCK = 1;
export const SPIKE = 2;
export const PAD = 3;
export const FINISH = 4;

const LETTERS = 'bsjfBSJF';
export const MIN_ROWS = 10;
export const MAX_ROWS = 64;
const MAX_COLUMNS = 100_000;

export interface RunnerMap {
  readonly rows: number;
  readonly columns: number;
  /** @internal The furthest column that holds a finish. */
  readonly finishColumn: number;
  /** @internal Column after column, so that what is near the cube is near in memory. */
  readonly tiles: Uint8Array;
}

function tooLarge(): never {
  throw new ArcadeError(
    'too-large',
    'This map is too large. Keep it within 64 rows, 100,000 columns and 8 MiB.',
  );
}

export function checkMapSize(byteLength: number): void {
  if (byteLength > MAX_FILE_BYTES) tooLarge();
}

/** Everything outside the map is empty. */
export function tileAt(map: RunnerMap, column: number, row: number): number {
  const { rows, columns, tiles } = map;
  const inside = row >= 0 && row < rows && column >= 0 && column < columns;
  return inside ? tiles[column * rows + row] : EMPTY;
}

/** The text up to the end of its last row. Blank lines under that would lift a short map. */
export function withoutBlankEnd(text: string): string {
  const lastMark = text.trimEnd().length;
  // Spaces at the end of the last row are columns.
  return text.slice(0, lastMark + text.slice(lastMark).search(/[\r\n]|$/));
}

export function parseMapText(text: string): RunnerMap {
  checkMapSize(text.length);
  if (isServerPage(text)) {
    const message = 'This is a web page or a server’s message, not a map. Check the map’s address.';
    throw levelError({ line: 1, reason: 'not-a-map', message });
  }
  const lines = withoutBlankEnd(text.replace(/^\ufeff/, '')).split(/\r\n?|\n/, MAX_ROWS + 1);
  // A character takes at most two UTF-16 units.
  if (lines.length > MAX_ROWS || lines.some(({ length }) => length > 2 * MAX_COLUMNS)) tooLarge();
  const columns = Math.max(0, ...lines.map((line) => [...line].length));
  if (columns > MAX_COLUMNS) tooLarge();

  const rows = Math.max(MIN_ROWS, lines.length);
  const tiles = new Uint8Array(rows * columns);
  lines.forEach((line, index) => {
    let at = rows - lines.length + index;
    for (const character of line) {
      tiles[at] = (LETTERS.indexOf(character) % FINISH) + 1;
      at += rows;
    }
  });
  const finishColumn = Math.floor(tiles.lastIndexOf(FINISH) / rows);
  if (finishColumn < 0) {
    throw new ArcadeError('bad-level', 'This map has no finish. Put an “f” where it should end.');
  }
  return { rows, columns, finishColumn, tiles };
}
