import {
  FLOOR,
  OUTSIDE,
  WALL,
  type Draft,
  type Level,
  type Piece,
  type ProblemReason,
} from './level.js';
import { MAX_SIDE, tooLarge } from './limits.js';

const NO_COLOR = 99;

/** Why a draft is no level, with the stray symbol or the counts that show it. */
export type Fault = [reason: ProblemReason, ...facts: (string | number)[]];

function piecesIn(board: string, symbols: RegExp, colors: number[] = []): Piece[] {
  return [...board.matchAll(symbols)].map(({ index }, order) => ({
    cell: index,
    color: colors[order] === NO_COLOR ? 0 : (colors[order] ?? 0),
  }));
}

/** The boxes and the goals, and the colour if it is only in that one that they differ. */
function countMismatch(boxes: Piece[], goals: Piece[]): number[] | undefined {
  if (boxes.length !== goals.length) return [boxes.length, goals.length];
  const counts = new Map<number, [number, number]>();
  [boxes, goals].forEach((pieces, kind) => {
    for (const { color } of pieces) {
      const count = counts.get(color) ?? [0, 0];
      count[kind]++;
      counts.set(color, count);
    }
  });
  const odd = [...counts].find(([color, count]) => color && count[0] !== count[1]);
  return odd && [...odd[1], odd[0]];
}

/** Undefined if the player could leave the board. */
function terrainOf(board: string, width: number, player: number): string | undefined {
  const terrain = [...board].map((char): string => (char === WALL ? WALL : OUTSIDE));
  const queue = [player];
  terrain[player] = FLOOR;
  for (const cell of queue) {
    if (cell < width || cell >= board.length - width || (cell + 1) % width < 2) return undefined;
    for (const next of [cell - width, cell + 1, cell + width, cell - 1]) {
      if (terrain[next] !== OUTSIDE) continue;
      terrain[next] = FLOOR;
      queue.push(next);
    }
  }
  return terrain.join('');
}

/** The level, or what is wrong with it. `spend` is told its size before any work is done. */
export function buildLevel(draft: Draft, spend: (cells: number) => void): Level | Fault {
  const height = draft.rows.length;
  if (height > MAX_SIDE) throw tooLarge();
  const rows = draft.rows.map((row) => row.replace(/[-_]/g, ' ').trimEnd());
  const indent = Math.min(...rows.filter(Boolean).map((row) => row.search(/\S/)));
  const width = Math.max(0, ...rows.map((row) => row.length - indent));
  if (width > MAX_SIDE) throw tooLarge();
  spend(width * height);
  const board = rows.map((row) => row.slice(indent).padEnd(width)).join('');

  const stray = /[^#@+$*.pPbB ]/.exec(board);
  if (stray) return ['unknown-character', stray[0]];
  const players = piecesIn(board, /[@+pP]/g);
  if (!players.length) return ['no-player'];
  if (players.length > 1) return ['second-player', players.length];
  const boxes = piecesIn(board, /[$*bB]/g, draft.boxColors);
  const goals = piecesIn(board, /[.*+BP]/g, draft.goalColors);
  const mismatch = countMismatch(boxes, goals);
  if (mismatch) return ['unequal', ...mismatch];
  const player = players[0].cell;
  const terrain = terrainOf(board, width, player);
  if (!terrain) return ['not-enclosed'];
  const { title, author, moveLists } = draft;
  return { title, author, width, height, terrain, player, boxes, goals, moveLists };
}
