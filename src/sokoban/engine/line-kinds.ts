// The first stage of reading SOK and plain text: what each line is, by its own look.
import type { FileBudget } from './limits.js';
import { splitLabel } from './moves-label.js';
import { bracketsPair } from './run-length.js';

const KEYS = ['title', 'author', 'collection', 'comment', 'boxorder', 'goalorder'] as const;

export type LineKind =
  /** A property that we read. A `comment` may be a whole block. */
  | (typeof KEYS)[number]
  /** A property that we only keep, such as `Date: 2020-01-01`. */
  | 'detail'
  /** One or more rows of a board. */
  | 'row'
  /** A row only in the company of others: it has no wall, or it could be a title such as `#1b`. */
  | 'possible-row'
  /** Walls with a symbol that no board has. */
  | 'flawed-row'
  | 'moves'
  /** Moves with their name before them: `Solution: rRR`. It stands among the notes. */
  | 'labelled-moves'
  /** A `::` line. */
  | 'remark'
  /** Any other text. */
  | 'free';

export interface Line {
  /** From 1. */
  readonly number: number;
  /** With its indentation, which places a row. */
  readonly raw: string;
  /** A property's value, or else the text without the `;` that may start it. */
  text: string;
  kind: LineKind;
  /** Whether a blank line comes before it. */
  isApart: boolean;
}

const PLAIN_ROW = /^#[#@+$*. _-]*$/;
const NOT_BOARD = /[^#@+$*.pPbB \t_\d()|-]/;
const NOT_MOVES = /[^lurd\d()*[\]{} \t]/i;
const WALLLESS = /^(?:[\d(_-]*[*B]|\d*[-_]+$)/;
const NUMBERED = /^# ?\d[^#|]*$/;
const PROPERTY = new RegExp(`^(${KEYS.join('|')})\\s*:`, 'i');
/** Emacs's levels have `;AUTHOR Name`. */
const BARE_PROPERTY = /^(AUTHOR|COMMENT)\s/;
const DETAIL =
  /^(?:(?:date[a-z ]{0,20}|time|solver|optimi[sz]er|optimality|difficulty|moves|pushes|e-?mail|url|homepage|website|licen[cs]e)\s*:|copyright\b|\(c\)|©)/i;
const COMMENT_START = /^[\s;>]*comment\s*:\s*$/i;
const COMMENT_END = /^[\s;>]*comment[-_]end/i;

const isMoves = (text: string) => !NOT_MOVES.test(text) && /[lurd]/i.test(text);

function isLabelledMoves(text: string): boolean {
  if (!text.includes(':')) return false;
  const { label, moves } = splitLabel(text);
  return !!label && isMoves(moves);
}

export const isDetail = (text: string): boolean => DETAIL.test(text) && !isLabelledMoves(text);

/** Whether a line would start or end a block of comment. */
export const isCommentMark = (line: string): boolean =>
  COMMENT_START.test(line) || COMMENT_END.test(line);

function rowKindOf(text: string): LineKind | undefined {
  const firstWall = text.indexOf('#');
  // A count needs something to repeat, which titles such as `#1` and `#7 (2)` lack.
  if (!NOT_BOARD.test(text) && !/\d(?:\)|$)/.test(text) && bracketsPair(text)) {
    if (firstWall >= 0) return NUMBERED.test(text) ? 'possible-row' : 'row';
    return WALLLESS.test(text) ? 'possible-row' : undefined;
  }
  const isEdged = firstWall === 0 || text.endsWith('#');
  return isEdged && firstWall < text.lastIndexOf('#') ? 'flawed-row' : undefined;
}

export const isRowText = (text: string): boolean => rowKindOf(text) === 'row';

/** The kind of a line, and its text. */
function kindAndText(whole: string): [LineKind, string] {
  if (whole.startsWith('::')) return ['remark', whole];
  const isMarked = whole.startsWith(';');
  const text = isMarked ? whole.slice(whole.search(/[^;\s]|$/)) : whole;
  const property = PROPERTY.exec(text) ?? (isMarked ? BARE_PROPERTY.exec(text) : null);
  if (property) {
    const key = property[1].toLowerCase();
    return [KEYS.find((each) => each === key) ?? 'detail', text.slice(property[0].length).trim()];
  }
  if (isLabelledMoves(text)) return ['labelled-moves', text];
  if (isDetail(text)) return ['detail', text];
  if (isMarked) return ['free', text];
  return [isMoves(text) ? 'moves' : (rowKindOf(text) ?? 'free'), text];
}

function lineOf(raw: string, number: number, isApart: boolean): Line {
  const whole = raw.trimStart();
  // Most lines are plain rows, which need no more questions.
  if (PLAIN_ROW.test(whole)) return { number, raw, text: whole, kind: 'row', isApart };
  const [kind, text] = kindAndText(whole);
  return { number, raw, text, kind, isApart };
}

/** Where the block that starts at `start` ends. One that is never closed hides nothing. */
function endOfComment(texts: string[], start: number): number | undefined {
  for (let at = start + 1; at < texts.length; at++) {
    if (isCommentMark(texts[at])) return COMMENT_END.test(texts[at]) ? at : undefined;
  }
  return undefined;
}

/** A block's text, less the margin that it shares with the line that starts it. */
function commentIn([start, ...texts]: string[]): string {
  const margin = start.slice(0, start.search(/[^\s;>]/));
  const inner = (text: string) => (text.startsWith(margin) ? text.slice(margin.length) : text);
  return texts
    .map((text) => inner(text).trimEnd())
    .join('\n')
    .trimEnd()
    .replace(/^\n+/, '');
}

/** The lines that are not blank, each with its kind. */
export function classifyLines(texts: string[], budget: FileBudget): Line[] {
  const lines: Line[] = [];
  let isApart = true;
  for (let at = 0; at < texts.length; at++) {
    const whole = texts[at];
    // A mail or a forum quotes with `>`.
    const raw = (whole.includes('>') ? whole.replace(/^[\s>]*>/, '') : whole).trimEnd();
    const line = raw ? lineOf(raw, at + 1, isApart) : undefined;
    if (line && line.kind !== 'row') budget.spend('lines of notes and moves');
    const above = lines.at(-1);
    if (line?.kind === 'moves' && !isApart && above?.kind === 'labelled-moves') {
      // Long moves wrap.
      above.text += line.text;
    } else if (line?.kind === 'comment' && COMMENT_START.test(whole)) {
      const end = endOfComment(texts, at) ?? at;
      if (end > at) line.text = commentIn(texts.slice(at, end));
      lines.push(line);
      at = end;
    } else if (line && !(line.kind === 'free' && COMMENT_END.test(raw))) lines.push(line);
    isApart = !raw;
  }
  return lines;
}
