// Why a move was worse than another. Each reason is a fact about the boards after the two slides,
// before a new tile, that is true of the move played and false of the better one.
import type { Direction } from '../../shared/core/direction.js';
import { canMove, maxTile, slide, type Board, type Size, type Slide } from '../engine/board.js';
import type { PlayedMove } from './played-move.js';

export type Reason =
  | 'certain-loss'
  | 'risked-loss'
  | 'left-corner'
  | 'missed-merge'
  | 'shut-in'
  | 'nothing-to-merge'
  | 'split-highest'
  | 'less-room';

type After = Board & Slide;
type Test = (played: After, best: After, before: PlayedMove) => boolean;

/** A tile is small up to this value, and large above it. */
const SMALL_TILE = 8;
/** A small tile is shut in if every neighbour is this many times its value. */
const WALL_RATIO = 8;
/** These take many moves to tell, so they do not explain a move whose risk is urgent. */
const SLOW_HARMS: Reason[] = ['left-corner', 'split-highest'];
const URGENT_RISK = 0.5;

const freeCount = ({ cells }: Board) => cells.filter((value) => !value).length;

function neighboursOf({ width, height }: Size, cell: number): number[] {
  const column = cell % width;
  const beside = [column > 0 ? cell - 1 : -1, column < width - 1 ? cell + 1 : -1];
  return [...beside, cell - width, cell + width].filter((at) => at >= 0 && at < width * height);
}

/** For each tile that can come, whether it ends the game. */
function endings(after: Board, fourChance: number): boolean[] {
  if (freeCount(after) > 1) return [false];
  const tiles = [...(fourChance < 1 ? [2] : []), ...(fourChance > 0 ? [4] : [])];
  return tiles.map(
    (tile) => !canMove({ ...after, cells: after.cells.map((value) => value || tile) }),
  );
}

function hasHighestInCorner(board: Board): boolean {
  const { width, cells } = board;
  const corners = [0, width - 1, cells.length - width, cells.length - 1];
  return corners.some((cell) => cells[cell] === maxTile(board));
}

function mergedValues({ paths }: Slide): number[] {
  return paths.filter(({ merged }) => merged).map(({ value }) => value);
}

/** The values of the tiles that one more slide could merge. */
function mergeable(board: Board): number[] {
  return [...mergedValues(slide(board, 'left')), ...mergedValues(slide(board, 'up'))];
}

function shutInCount(board: Board): number {
  const { cells } = board;
  const isShutIn = (value: number, cell: number) =>
    value > 0 &&
    value <= SMALL_TILE &&
    neighboursOf(board, cell).every((at) => cells[at] >= WALL_RATIO * value);
  return cells.filter(isShutIn).length;
}

const highestTwo = ({ cells }: Board) => [...cells].sort((a, b) => b - a).slice(0, 2);

/** Whether the two highest tiles are side by side. Of equal ones, any two will do. */
function hasHighestTogether(board: Board): boolean {
  const { cells } = board;
  const [first, second] = highestTwo(board);
  return cells.some(
    (value, cell) =>
      value === first && neighboursOf(board, cell).some((at) => cells[at] === second),
  );
}

/** The first that holds is given, so the most telling come first. */
const TESTS: Record<Reason, Test> = {
  'certain-loss': (played, best, { fourChance }) =>
    !endings(played, fourChance).includes(false) && endings(best, fourChance).includes(false),
  'risked-loss': (played, best, { fourChance }) =>
    endings(played, fourChance).includes(true) && !endings(best, fourChance).includes(true),
  'left-corner': (played, best, before) =>
    maxTile(played) === maxTile(before) &&
    hasHighestInCorner(before) &&
    !hasHighestInCorner(played) &&
    hasHighestInCorner(best),
  'missed-merge': (played, best) =>
    Math.max(...mergedValues(best)) >
    Math.max(SMALL_TILE, ...mergedValues(played), ...mergeable(played)),
  'shut-in': (played, best, before) =>
    shutInCount(played) > Math.max(shutInCount(before), shutInCount(best)),
  'nothing-to-merge': (played, best) => !mergeable(played).length && mergeable(best).length > 0,
  'split-highest': (played, best, before) =>
    // A merge that changes which tiles are the highest two parts nothing.
    [played, best].every((after) => String(highestTwo(after)) === String(highestTwo(before))) &&
    hasHighestTogether(before) &&
    !hasHighestTogether(played) &&
    hasHighestTogether(best),
  'less-room': (played, best) => freeCount(best) - freeCount(played) >= 2,
};

/** Why the move played, which has `risk`, was worse than `best`, if a plain fact tells them apart. */
export function reasonFor(before: PlayedMove, best: Direction, risk: number): Reason | null {
  const after = (direction: Direction) => ({ ...before, ...slide(before, direction) });
  const [played, better] = [after(before.direction), after(best)];
  const reasons = (Object.keys(TESTS) as Reason[]).filter(
    (reason) => risk < URGENT_RISK || !SLOW_HARMS.includes(reason),
  );
  return reasons.find((reason) => TESTS[reason](played, better, before)) ?? null;
}
