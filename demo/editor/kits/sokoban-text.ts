// Sokoban's text as a sheet. A box is `$` and a goal `.`, each followed by its colour if it has one.
import { Budget } from '../../../src/shared/core/level-text.js';
import { expandRows } from '../../../src/sokoban/engine/expand-rows.js';
import { hasLetterWalls, withPlainWalls } from '../../../src/sokoban/engine/letter-walls.js';
import { LIMITS } from '../../../src/sokoban/engine/limits.js';
import { classifyLines } from '../../../src/sokoban/engine/line-kinds.js';
import { settleRows } from '../../../src/sokoban/engine/settle-rows.js';
import { EMPTY, linesOf, splitAtBoard, textOf, type Cell, type Sheet } from '../sheet.js';

const SYMBOLS: Record<string, Cell> = {
  ' ': EMPTY,
  '#': ['#'],
  '.': ['.'],
  $: ['$'],
  '@': ['@'],
  '*': ['.', '$'],
  '+': ['.', '@'],
};
const ALIASES: Partial<Record<string, string>> = {
  '-': ' ',
  _: ' ',
  p: '@',
  P: '+',
  b: '$',
  B: '*',
};
const ORDERS = { $: 'boxorder', '.': 'goalorder' };

/** A row that is half painted or half typed, which the game would take for a note. */
const UNFINISHED_ROW = /^\s*[-_#.$*@+][\s#_.$*@+-]*$/;
const SLIPPED_ROW = /^[\s_-]*#(?![^#]*(?:\d|\p{L}{2}))/u;

/** Whether each line is a row: to the game, or to someone who has not finished it. */
function rowsAmong(texts: string[]): boolean[] {
  const lines = classifyLines(texts, new Budget(LIMITS));
  settleRows(lines);
  const areRows = texts.map(() => false);
  for (const { number, kind, raw } of lines)
    areRows[number - 1] = kind.endsWith('row') || UNFINISHED_ROW.test(raw) || SLIPPED_ROW.test(raw);
  return areRows;
}

export function read(text: string): Sheet {
  const cellOf = (symbol: string) =>
    SYMBOLS[ALIASES[symbol] ?? symbol.replace(/\s/, ' ')] ?? [symbol];
  const usesLetters = hasLetterWalls(text) && !/##|\d#/.test(text);
  const lines = linesOf(usesLetters ? withPlainWalls(text) : text);
  const areRows = rowsAmong(lines);
  const { head, board, tail } = splitAtBoard(lines, (_, at) => areRows[at]);
  const rows = board.flatMap(expandRows).map((row) => [...row].map(cellOf));
  const sheet: Sheet = { head, rows, tail };
  for (const [piece, order] of Object.entries(ORDERS)) {
    const at = tail.findIndex((line) => line.toLowerCase().startsWith(order));
    // Past another board, the line is that board's.
    if (at < 0 || rowsAmong(tail.slice(0, at)).includes(true)) continue;
    const colors = (tail.splice(at, 1)[0].match(/\d+/g) ?? []).values();
    const colored = (id: string) =>
      id === piece ? id + (colors.next().value ?? '').replace(/^(0|99)$/, '') : id;
    sheet.rows = sheet.rows.map((cells) => cells.map((cell) => cell.map(colored)));
  }
  return sheet;
}

function lineOf(cells: Cell[]): string {
  const symbolOf = (cell: Cell) => {
    const kinds = cell.map(([kind]) => kind).join();
    return Object.keys(SYMBOLS).find((symbol) => SYMBOLS[symbol].join() === kinds) ?? cell[0];
  };
  const line = cells.map(symbolOf).join('');
  // A blank line would end the board.
  return line.trim() ? line : '-'.repeat(line.length);
}

export function write(sheet: Sheet): string {
  const orders = Object.entries(ORDERS).flatMap(([piece, order]) => {
    const pieces = sheet.rows.flat(2).filter((id) => id.startsWith(piece));
    const colors = pieces.map((id) => Number(id.slice(1)));
    return colors.some(Boolean) ? [`${order}: ${colors.join(' ')}`] : [];
  });
  return textOf({ ...sheet, tail: [...orders, ...sheet.tail] }, lineOf);
}
