import type { Point } from '../core/point.js';

/** A level's size in cells, and where the player stands in it. */
export interface Scene {
  width: number;
  height: number;
  player: Point;
}

/** What a board shows of its level. */
export interface Shot {
  centre: Point;
  /** How many cells of the least size fit across and down the board. */
  room: Point;
  /** Whether a level that is too large has been shrunk to fit. */
  isWhole: boolean;
  /** Whether some of the level is out of view. */
  isCropped: boolean;
}

export const middleOf = (row: number, column: number): Point => ({ x: column + 0.5, y: row + 0.5 });

export function classOf({ isWhole, isCropped }: Shot): string {
  return isWhole ? 'whole' : isCropped ? 'cropped' : '';
}

/**
 * The `translate` of `.world`: it centres a level that fits, and otherwise brings `centre` as near
 * the middle as the level's edges allow. The numbers are not variables, which every cell would inherit.
 */
export function translationTo(centre: Point): string {
  const along = (axis: keyof Point) =>
    `clamp(var(--_least-${axis}), var(--_view-${axis}) / 2 - var(--_cell) * ${centre[axis]}, var(--_most-${axis}))`;
  return `${along('x')} ${along('y')}`;
}
