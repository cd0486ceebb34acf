import { directionIndex, type Direction } from '../../shared/core/direction.js';

export const MIN_SIZE = 2;
export const MAX_SIZE = 8;
export const DEFAULT_SIZE = 4;
/** The largest tile that a `.2048` file can hold. Two of them do not merge. */
export const MAX_TILE = 2 ** 31;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Board extends Size {
  /** Face values by rows from the top, 0 for empty. */
  readonly cells: readonly number[];
}

/** Where one tile went, as indexes into `cells`. A tile that stayed has `from` equal to `to`. */
export interface TilePath {
  from: number;
  to: number;
  /** The tile's value before the move. */
  value: number;
  /** Whether it ended as one half of a new tile. */
  merged: boolean;
}

export interface Slide {
  cells: number[];
  points: number;
  moved: boolean;
  paths: TilePath[];
}

/** The power of two that a tile is: 1 for a 2, 11 for 2048, and 0 for an empty cell. */
export function rankOf(value: number): number {
  return value && 31 - Math.clz32(value);
}

export function maxTile({ cells }: Pick<Board, 'cells'>): number {
  return Math.max(...cells);
}

/** Slides and merges the tiles towards one side. No new tile appears. */
export function slide({ width, height, cells: before }: Board, direction: Direction): Slide {
  const side = directionIndex(direction);
  const horizontal = side % 2 === 1;
  const lineCount = horizontal ? height : width;
  const lineLength = horizontal ? width : height;
  const lineGap = horizontal ? width : 1;
  // Each line is walked inwards from the side that the tiles move to.
  const stride = [width, -1, -width, 1][side];
  const firstEdge = stride < 0 ? -stride * (lineLength - 1) : 0;

  const cells = before.map(() => 0);
  const paths: TilePath[] = [];
  let points = 0;
  let moved = false;

  for (let line = 0; line < lineCount; line++) {
    const edge = firstEdge + line * lineGap;
    let free = edge;
    let leader: TilePath | undefined;
    for (let step = 0, from = edge; step < lineLength; step++, from += stride) {
      const value = before[from];
      if (!value) continue;
      const path = { from, to: free, value, merged: false };
      if (leader?.value === value && !leader.merged && value < MAX_TILE) {
        path.to = leader.to;
        path.merged = leader.merged = true;
        points += 2 * value;
      } else {
        leader = path;
        free += stride;
      }
      cells[path.to] += value;
      moved ||= path.to !== from;
      paths.push(path);
    }
  }
  return { cells, points, moved, paths };
}

export function canMove({ width, cells }: Board): boolean {
  const canMeet = (a: number, b: number) => (a === b ? a > 0 && a < MAX_TILE : !a || !b);
  return cells.some(
    (value, index) =>
      (index % width > 0 && canMeet(value, cells[index - 1])) ||
      (index >= width && canMeet(value, cells[index - width])),
  );
}
