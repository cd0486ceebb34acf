import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { MAX_SIZE, MIN_SIZE } from '../../../src/2048/engine/board.js';
import type { PositionProblem } from '../../../src/2048/engine/board-text.js';
import { boardToText, encodeSave, parseBoard } from '../../../src/2048/engine/index.js';
import { tileColors } from '../../../src/2048/views/tile.js';
import type { Kit } from '../kit.js';
import { EMPTY, sheetOf, textOf, type Sheet } from '../sheet.js';

const VALUES = Array.from({ length: 12 }, (_, rank) => 2 << rank);

/** A position that the game can read is drawn as the game reads it, a spreadsheet's or a table's too. */
function plain(text: string): string {
  try {
    return boardToText(parseBoard(text));
  } catch {
    return text;
  }
}

function read(text: string): Sheet {
  const cellOf = (word: string) => (/^[-._0]$/.test(word) ? EMPTY : [word]);
  const cellsOf = (line: string) => (line.match(/[^\s,;|]+/g) ?? []).map(cellOf);
  return sheetOf(plain(text).replaceAll('/', '\n'), (line) => !!line.trim(), cellsOf);
}

export const kit: Kit = {
  name: '2048',
  palette: VALUES.map((value) => ({
    id: String(value),
    label: String(value),
    art: html`<span class="tile" style=${styleMap(tileColors(value))}>${value}</span>`,
  })),
  emptyLabel: 'empty',
  size: { least: MIN_SIZE, mostColumns: MAX_SIZE, mostRows: MAX_SIZE },
  blank: '. . . .\n. . . .\n. . . .\n. . . .',
  example: '2 . . .\n4 2 . .\n64 16 4 .\n256 128 32 8',
  read,
  write: (sheet) => textOf(sheet, (cells) => cells.map(([value = '.']) => value).join(' ')),
  check(text, { rows }) {
    try {
      parseBoard(text);
      return undefined;
    } catch (error) {
      const { message, cause } = error as Error;
      const { row = 0, cell } = cause as PositionProblem;
      const spots = (rows[row - 1] ?? []).flatMap(([word], column) =>
        !cell || word?.startsWith(cell) ? [{ row: row - 1, column }] : [],
      );
      return { tone: 'bad', message, spots };
    }
  },
  fileOf(text) {
    const save = { ...parseBoard(text), moves: 0, score: 0, undo: [] };
    return { content: encodeSave({ ...save, layout: 'standard' }), extension: '2048' };
  },
};
