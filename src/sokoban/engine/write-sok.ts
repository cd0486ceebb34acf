import { asciiText, codeOf } from './ascii.js';
import { inheritable, type Board } from './draft.js';
import { WALL, type Collection, type Level, type MoveList, type Piece } from './level.js';
import { MAX_CELLS } from './limits.js';
import { isCommentMark, isDetail } from './line-kinds.js';

const [WALL_CODE, EMPTY, GOAL, BOX, BOX_ON_GOAL, PLAYER, PLAYER_ON_GOAL] = [...'# .$*@+'].map(
  codeOf,
);

const oneLine = (text: string) => (/[\r\n]/.test(text) ? text.replace(/[\r\n]+/g, ' ') : text);
const property = (name: string, value = '') => (value ? `${name}: ${oneLine(value)}\n` : '');
const asLines = (text = '') => text && `${text}\n`;

let cellMemory: Uint8Array | undefined;

function symbolsOf({ terrain, player, boxes, goals }: Board): string {
  const cells = (cellMemory ??= new Uint8Array(MAX_CELLS)).subarray(0, terrain.length).fill(EMPTY);
  for (let cell = 0; cell < terrain.length; cell++) {
    if (terrain.charCodeAt(cell) === WALL_CODE) cells[cell] = WALL_CODE;
  }
  for (const { cell } of goals) cells[cell] = GOAL;
  for (const { cell } of boxes) cells[cell] = cells[cell] === GOAL ? BOX_ON_GOAL : BOX;
  cells[player] = cells[player] === GOAL ? PLAYER_ON_GOAL : PLAYER;
  return asciiText(cells);
}

/** The board and its colours: all that makes a level the puzzle it is. */
export function boardLines(board: Board): string[] {
  const { width, height, player, boxes, goals } = board;
  const symbols = symbolsOf(board);
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    const row = symbols.slice(y * width, (y + 1) * width).trimEnd();
    // The reader adds the margin beside a doorway again.
    const isMargin =
      (y === 0 || y === height - 1) && Math.abs(Math.floor(player / width) - y) === 1;
    if (row || !isMargin) rows.push(row || '-');
  }
  // On a line of its own, a row with no wall could be taken for a note.
  const lines = rows.every((each) => each.includes(WALL)) ? rows : [rows.join('|')];
  const addColors = (name: string, pieces: readonly Piece[]) => {
    if (!pieces.some(({ color }) => color)) return;
    lines.push(`${name}: ${pieces.map(({ color }) => color).join(' ')}`);
  };
  addColors('boxorder', boxes);
  addColors('goalorder', goals);
  return lines;
}

/** In a block, where no line can be taken for a title, a row or moves. */
function commentText(comment?: string): string {
  if (!comment) return '';
  const lines = comment.split('\n');
  // Other programs look for properties such as `Date:` outside a block.
  if (lines.every(isDetail)) return asLines(comment);
  if (lines.some(isCommentMark)) return lines.map((line) => property('Comment', line)).join('');
  return `Comment:\n${comment}\nComment-End:\n`;
}

function movesText({ title, lurd, comment }: MoveList): string {
  // A line may not be digits alone, so each ends on a letter, or with the list.
  const lines = lurd.match(/.{1,70}[^lurd]*.?(?:[^lurd]+$)?/gi) ?? [];
  return `\n; ${oneLine(title)}\n${lines.join('\n')}\n${commentText(comment)}`;
}

function levelText(level: Level, fileAuthor: string): string {
  return [
    asLines(boardLines(level).join('\n')),
    property('Title', level.title),
    level.author === fileAuthor ? '' : property('Author', level.author) || 'Author:\n',
    commentText(level.comment),
    asLines(level.remarks),
    level.moveLists.map(movesText).join(''),
    level.otherLists?.map(movesText).join('') ?? '',
  ].join('');
}

/** A whole collection with its notes and move lists. */
export function writeSok(collection: Collection): string {
  const { title, author = '', comment, remarks, levels } = collection;
  const header =
    asLines(remarks) +
    property('Collection', title) +
    property('Author', author) +
    commentText(comment);
  const fileAuthor = inheritable(author);
  const blocks = levels.map((level) => levelText(level, fileAuthor));
  return `${header || '\n'}\n${blocks.join('\n')}`;
}
