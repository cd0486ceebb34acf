import type { Direction } from '../../shared/core/direction.js';
import type { ArcadeError } from '../../shared/core/error.js';
import type { Text, Values } from '../../shared/text/text.js';
import type { Board } from '../engine/board.js';
import { tileName, type TileLooks } from '../views/tile.js';
import type { Word } from './text/en.js';

export const describeArrow = (arrow: Direction, text: Text<Word>): string =>
  text.get('arrow', { direction: text.get(arrow) });

/** The whole position, for a screen reader to read in one go. */
export function describeBoard(board: Board, looks: TileLooks | null, text: Text<Word>): string {
  const { width, height, cells } = board;
  const names = cells.map((value) => (value ? tileName(value, looks) : text.get('empty')));
  const rows = Array.from({ length: height }, (_, row) =>
    text.get('row', {
      row: row + 1,
      tiles: names.slice(row * width, (row + 1) * width).join(', '),
    }),
  );
  return `${text.get('board', { width, height })}. ${rows.join(' ')}`;
}

/** English has no texts for errors, because each carries its own. */
export function describeError({ code, cause, message }: ArcadeError, text: Text<Word>): string {
  const values = cause as Values | undefined;
  return text.find(String(values?.reason ?? code), values) ?? message;
}
