// Splits a position's text into rows of words, whatever typed, printed or exported it.
import { plainText } from '../../shared/core/level-text.js';

/** A Markdown table needs a head, so a board's is often blank. */
const BLANK_HEAD = /^\s*\|[\s|]*$/;
/** A line drawn between or around rows. Hyphens that stand alone are empty cells instead. */
const RULE = /^(?=.*(--|==|[+:\u2500-\u257f]))[-=+:|\s\u2500-\u257f]+$/;
/** Endgame tools write a 4×4 board as sixteen powers of two. */
const HEXADECIMAL = /^(?:0x)?([\da-f]{16})$/i;

/** Tabs around cells that something else parts are only indentation. */
const isPartedByTabs = (row: string) => row.includes('\t') && !/[,;|]|\S +\S/.test(row);

function fieldsOf(row: string): string[] {
  if (isPartedByTabs(row)) return row.split('\t');
  // A table has a bar at each end of a row too.
  const fields = row.replace(/^\s*\||\|\s*$/g, '').split(/[,;|]/);
  // Where spaces part the cells, a last comma or semicolon only ends the row.
  const isOneField = fields.length === 2 && /\S\s+\S/.test(fields[0]) && !fields[1].trim();
  return isOneField ? [fields[0]] : fields;
}

/** An empty field gives one empty word. */
function wordsOf(row: string): string[] {
  return fieldsOf(row).flatMap((field) => field.trim().split(/\s+/));
}

function withoutRules(lines: string[]): string[] {
  const [head, second = ''] = lines;
  const isHeadRule = /^[-\s|:]+$/.test(second) && second.includes('-');
  // A console game has a rule under every row, so its blank first row is no head.
  const hasBlankHead =
    isHeadRule && BLANK_HEAD.test(head) && !lines.slice(2).some((line) => RULE.test(line));
  return lines.slice(hasBlankHead ? 2 : 0).filter((line) => !RULE.test(line));
}

/** An array's brackets end its rows, so the line breaks inside it mean nothing. */
function withoutBrackets(text: string): string {
  const rows = text.match(/[[{][^[\]{}]*[\]}]/g);
  if (!rows || /[^\s,;[\]{}]/.test(rows.reduce((rest, row) => rest.replace(row, ''), text))) {
    return text;
  }
  const insides = rows.map((row) => row.slice(1, -1).trim().replace(/,$/, ''));
  return insides.map((row) => (rows.length > 1 ? row.replace(/\s+/g, ' ') : row)).join('\n');
}

/** In a text that spells its empty cells, the separators around its rows are only margins. */
function withoutMargins(lines: string[]): string[] {
  const text = lines.join(' ').replace(/\.0+/g, '');
  const trimmed = lines.map((line) => line.replace(/^\s+|[\s,;]+$/g, '')).filter(Boolean);
  const rows = trimmed.map(wordsOf);
  const isEven = rows.every((words) => words.length === rows[0].length && words.every(Boolean));
  // A sheet with both zeros and blanks is uneven once trimmed, and keeps its blanks.
  return isEven && /[._–—-]|\b0\b/.test(text) ? trimmed : lines;
}

/** One long row is a square board, written flat. */
function folded(rows: string[][]): string[][] {
  const words = rows.flat();
  const side = Math.sqrt(words.length);
  // Four words are more likely to be a 4×4 board's first row.
  if (rows.length > 1 || side < 3 || side % 1) return rows;
  return Array.from({ length: side }, (_, row) => words.slice(row * side, (row + 1) * side));
}

export function wordsByRow(text: string): string[][] {
  // A spreadsheet may quote its cells, and some keyboards type wide digits.
  const plain = plainText(text).normalize('NFKC').replaceAll('"', '').replace(/[│┃║]/g, '|');
  const powers = HEXADECIMAL.exec(plain.trim())?.[1];
  if (powers) return folded([[...powers].map((power) => String((1 << parseInt(power, 16)) & ~1))]);

  const lines = withoutBrackets(plain).split(/[\r\n\u2028/]/);
  const isSheet = lines.some((line) => line.trim() && isPartedByTabs(line));
  const rows = lines.filter((line) => line.trim() || (isSheet && line.includes('\t')));
  return folded(withoutMargins(withoutRules(rows)).map(wordsOf));
}
