import { splitLines } from '../../shared/core/level-text.js';
import { findBlocks, type Block } from './blocks.js';
import { given, inheritable, type Draft, type Header } from './draft.js';
import { expandRows } from './expand-rows.js';
import type { MoveList } from './level.js';
import { MAX_CELLS, MAX_SIDE, tooLarge, type FileBudget } from './limits.js';
import { classifyLines, type Line, type LineKind } from './line-kinds.js';
import { splitLabel } from './moves-label.js';
import { isNumbered } from './note-habits.js';
import { assignNotes } from './note-owners.js';

const valueIn = (notes: Line[], key: LineKind) => notes.find(({ kind }) => kind === key);

/** The notes as text for the player, without those in `used`. A spare property keeps its name. */
function commentOf(notes: Line[], used: (Line | undefined)[] = []): string {
  const texts: string[] = [];
  for (const note of notes) {
    const { kind, text, raw, isApart } = note;
    if (!text || used.includes(note) || kind === 'boxorder' || kind === 'goalorder') continue;
    if (isApart && texts.length) texts.push('');
    const isNamed = kind === 'title' || kind === 'author' || kind === 'collection';
    texts.push(isNamed ? raw.replace(/^[;\s]+/, '') : text);
  }
  return texts.join('\n');
}

/** The numbers of a `boxorder:` or `goalorder:`. No board has more pieces of a kind than cells. */
export const colorsIn = (value: string): number[] =>
  value
    .replace(/^\D+/, '')
    .split(/\D+/, MAX_CELLS)
    .map((digits) => Math.min(Number(digits), Number.MAX_SAFE_INTEGER));

function colorsOf(blocks: Block[], key: LineKind): number[] | undefined {
  let last: Line | undefined;
  for (const { notes } of blocks) last = notes.findLast(({ kind }) => kind === key) ?? last;
  return last && colorsIn(last.text);
}

function rowsOf({ lines }: Block): Pick<Draft, 'rows' | 'rowLines'> {
  const [rows, rowLines]: [string[], number[]] = [[], []];
  for (const { kind, raw, number } of lines) {
    for (const row of kind === 'row' ? expandRows(raw) : [raw.replace(/^\s+/, '')]) {
      if (rows.push(row) > MAX_SIDE) throw tooLarge();
      rowLines.push(number);
    }
  }
  return { rows, rowLines };
}

/** Takes the lines such as `Solution: rRR` out of a block's notes. */
function takeLabelledLists(block: Block): MoveList[] {
  const labelled = block.notes.filter(({ kind }) => kind === 'labelled-moves');
  if (labelled.length) block.notes = block.notes.filter(({ kind }) => kind !== 'labelled-moves');
  return labelled.map(({ text }) => {
    const { label, moves } = splitLabel(text);
    return { title: label, lurd: moves };
  });
}

function moveListOf({ heading, lines, notes }: Block): MoveList {
  const lurd = lines.map(({ text }) => text).join('');
  const [title, comment] = [heading?.text ?? '', commentOf(notes)];
  return comment ? { title, lurd, comment } : { title, lurd };
}

const isForward = ({ lurd }: MoveList) => !/[[\]{}]/.test(lurd);

/** `blocks` are a board and its move lists. `collection` is the line that names the whole file. */
function draftOf(blocks: Block[], fileAuthor: string, collection?: Line): Draft {
  const [board] = blocks;
  const lists = blocks.flatMap((block) => {
    const labelled = takeLabelledLists(block);
    return block === board ? labelled : [moveListOf(block), ...labelled];
  });
  const { heading, notes } = board;
  const [title, author] = [valueIn(notes, 'title'), valueIn(notes, 'author')];
  // `Title:` beats a heading, which stays as a note if it says more than the level's number.
  const isSpare = heading && title?.text && heading.text !== title.text && !isNumbered(heading);
  const comment = commentOf(isSpare ? [heading, ...notes] : notes, [title, author, collection]);
  const own: Draft['notes'] = {
    title: title?.text || (heading?.text ?? ''),
    author: author?.text ?? fileAuthor,
    moveLists: lists.filter(isForward),
  };
  if (comment) own.comment = comment;
  if (own.moveLists.length < lists.length)
    own.otherLists = lists.filter((list) => !isForward(list));
  const remarks = blocks
    .map((block) => block.remarks)
    .filter(Boolean)
    .join('\n');
  if (remarks) own.remarks = remarks;
  const { rows, rowLines } = rowsOf(board);
  const [boxColors, goalColors] = [colorsOf(blocks, 'boxorder'), colorsOf(blocks, 'goalorder')];
  return { line: board.lines[0].number, rows, rowLines, boxColors, goalColors, notes: own };
}

/** Reads XSB, SOK or plain text, and hands each level to `take`. */
export function readText(text: string, budget: FileBudget, take: (draft: Draft) => void): Header {
  const texts = splitLines(text, budget.left('lines'));
  budget.spend('lines', texts.length);
  const blocks = findBlocks(classifyLines(texts, budget), budget);
  assignNotes(blocks);

  const [{ notes, remarks }] = blocks;
  const named = blocks.find((block) => valueIn(block.notes, 'collection')) ?? blocks[0];
  const title = valueIn(named.notes, 'collection') ?? valueIn(notes, 'title');
  const author = valueIn(notes, 'author');
  const inherited = inheritable(author?.text ?? '');
  for (let start = 1, end = 2; start < blocks.length; start = end++) {
    while (blocks[end]?.kind === 'moves') end++;
    take(draftOf(blocks.slice(start, end), inherited, title));
  }
  const comment = commentOf(notes, [title, author]);
  return {
    title: title?.text ?? '',
    ...given({ author: author?.text ?? '', comment, remarks }),
  };
}
