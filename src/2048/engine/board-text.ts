// A position as people type it, or paste it from a spreadsheet or another program.
import { ArcadeError } from '../../shared/core/error.js';
import { MAX_SIZE, MIN_SIZE, type Board } from './board.js';
import { wordsByRow } from './board-words.js';
import { isCell, isSize } from './checks.js';

const MAX_LENGTH = 10_000;
/** Editors turn a hyphen into a longer dash. */
const EMPTY_CELL = /^[-._–—]$/;
/** `16K` is 16 times 1,024, as on a tile. NumPy writes `2.` for 2. */
const NUMBER = /^(\d+)(?:\.0*|([kmg]))?$/;
/** As much of a wrong cell as a message shows. */
const QUOTED_LENGTH = 12;

/** An error's `cause`. `reason` is a key for `strings`, and rows count from 1. */
export interface PositionProblem {
  reason: 'position-length' | 'row-count' | 'row-length' | 'ragged-row' | 'not-a-tile' | 'no-tiles';
  row?: number;
  cell?: string;
}

function refuse(code: ArcadeError['code'], cause: PositionProblem, message: string): never {
  throw new ArcadeError(code, message, { cause });
}

function readCell(word: string, row: number): number {
  if (!word || EMPTY_CELL.test(word)) return 0;
  const [, digits, unit = ' '] = NUMBER.exec(word.toLowerCase()) ?? [];
  const value = Number(digits) * 1024 ** ' kmg'.indexOf(unit);
  if (isCell(value)) return value;
  const cell = [...word].slice(0, QUOTED_LENGTH).join('');
  const message = `In row ${row}, “${cell}” is no tile. Use 2, 4, 8 and so on, or a dot.`;
  return refuse('bad-tile', { reason: 'not-a-tile', row, cell }, message);
}

function checkShape(rows: string[][]): void {
  const range = `${MIN_SIZE} to ${MAX_SIZE}`;
  if (!isSize(rows.length)) {
    const message = `A position needs ${range} rows, each ended by a line break or a slash.`;
    refuse('bad-size', { reason: 'row-count', row: Math.min(rows.length, MAX_SIZE) + 1 }, message);
  }
  if (!isSize(rows[0].length)) {
    refuse('bad-size', { reason: 'row-length', row: 1 }, `In row 1, give ${range} cells.`);
  }
  const row = rows.findIndex(({ length }) => length !== rows[0].length) + 1;
  if (!row) return;
  const message = `In row ${row}, give as many cells as in the first. An empty one is a dot.`;
  refuse('bad-size', { reason: 'ragged-row', row }, message);
}

/** Reads a position such as `2 . / 4 8`, or throws an `ArcadeError` that names the row. */
export function parseBoard(text: string): Board {
  if (text.length > MAX_LENGTH) {
    refuse('too-large', { reason: 'position-length' }, 'This text is too long to be a position.');
  }
  const rows = wordsByRow(text);
  // First, so that a title above the position is blamed, and not the row after it.
  const cells = rows.flatMap((words, index) => words.map((word) => readCell(word, index + 1)));
  checkShape(rows);
  if (!cells.some(Boolean)) {
    refuse('bad-tile', { reason: 'no-tiles' }, 'This position has no tile. Add one.');
  }
  return { width: rows[0].length, height: rows.length, cells };
}

/** The position on one line, as `parseBoard` and the `source` attribute read it. */
export function boardToText({ width, height, cells }: Board): string {
  const words = cells.map((value) => value || '.');
  const rowAt = (row: number) => words.slice(row * width, (row + 1) * width).join(' ');
  return Array.from({ length: height }, (_, row) => rowAt(row)).join(' / ');
}
