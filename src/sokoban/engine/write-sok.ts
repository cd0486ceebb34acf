import { WALL, type Collection, type Level, type MoveList, type Piece } from './level.js';

/** The title of the move list that a loaded file resumes. */
export const SAVED_GAME = 'Game in progress';

const oneLine = (text: string) => text.replace(/\s+/g, ' ');
const property = (name: string, value: string) => (value ? [`${name}: ${oneLine(value)}`] : []);

/** The board and its colours: all that makes a level the puzzle it is. */
export function boardLines({ terrain, width, height, player, boxes, goals }: Level): string[] {
  const cells = [...terrain].map((char): string => (char === WALL ? WALL : ' '));
  for (const { cell } of goals) cells[cell] = '.';
  for (const { cell } of boxes) cells[cell] = cells[cell] === '.' ? '*' : '$';
  cells[player] = cells[player] === '.' ? '+' : '@';
  const row = (y: number) =>
    cells
      .slice(y * width, (y + 1) * width)
      .join('')
      .trimEnd() || '-';
  const order = (pieces: readonly Piece[]) =>
    pieces.some(({ color }) => color) ? pieces.map(({ color }) => color).join(' ') : '';
  const rows = Array.from({ length: height }, (_, y) => row(y));
  return [
    // On a line of its own, a row with no wall would end the board.
    ...(rows.every((each) => each.includes(WALL)) ? rows : [rows.join('|')]),
    ...property('boxorder', order(boxes)),
    ...property('goalorder', order(goals)),
  ];
}

function moveLines({ title, lurd }: MoveList): string[] {
  // A line may not be digits alone, so each ends on a letter.
  return ['', `; ${title}`, ...(lurd.match(/.{1,70}[^lurd]*.?/gi) ?? [])];
}

/** A whole collection, with the moves so far under the level at `index`. */
export function writeSok({ title, levels }: Collection, index: number, lurd: string): string {
  const blocks = levels.map((level, at) => {
    const lists = level.moveLists.filter((list) => list.title !== SAVED_GAME);
    if (at === index && lurd) lists.push({ title: SAVED_GAME, lurd });
    return [
      ...boardLines(level),
      ...property('Title', level.title),
      ...property('Author', level.author),
      ...lists.flatMap(moveLines),
    ];
  });
  return `${[property('Collection', title), ...blocks].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
