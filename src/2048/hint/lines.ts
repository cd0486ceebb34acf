import type { Size } from '../engine/board.js';
import type { Tuning } from './tuning.js';

/** Ranks run from 0, for a free cell, to that of 2³¹. */
export const MAX_RANK = 31;

/** Judges `length` cells of `ranks`, from `start` and `stride` apart. */
export type LineWorth = (
  ranks: Uint8Array,
  start: number,
  stride: number,
  length: number,
  inner: boolean,
) => number;

export type LineWeights = Pick<
  Tuning,
  | 'free'
  | 'pair'
  | 'disorder'
  | 'disorderPower'
  | 'bulk'
  | 'bulkPower'
  | 'roughness'
  | 'innerDisorder'
  | 'innerBulk'
>;

/** A board is worth the sum of its rows and columns. */
export function createLineWorth(weights: LineWeights): LineWorth {
  // Rounded, because runtimes differ in the last digit of a power.
  const byRank = (weight: number, power: number) =>
    Float64Array.from({ length: MAX_RANK + 1 }, (_, rank) => Math.round(weight * rank ** power));
  const heights = byRank(weights.disorder, weights.disorderPower);
  const bulks = byRank(weights.bulk, weights.bulkPower);
  const { free, pair, roughness, innerDisorder, innerBulk } = weights;

  return (ranks, start, stride, length, inner) => {
    let worth = 0;
    let bulk = 0;
    let rises = 0;
    let falls = 0;
    let lastTile = 0;
    let lastHeight = heights[ranks[start]];
    for (let step = 0, at = start; step < length; step++, at += stride) {
      const rank = ranks[at];
      const climb = heights[rank] - lastHeight;
      if (climb > 0) rises += climb;
      else falls -= climb;
      lastHeight = heights[rank];
      if (!rank) {
        worth += free;
        continue;
      }
      if (rank === lastTile) worth += pair;
      else if (lastTile) worth -= roughness * Math.abs(rank - lastTile);
      bulk += bulks[rank];
      lastTile = rank;
    }
    const disorder = Math.min(rises, falls);
    return worth - (inner ? disorder * innerDisorder + bulk * innerBulk : disorder + bulk);
  };
}

/** Slides one line of `from` towards `start`, into `to`. Returns whether anything moved. */
export function slideLine(
  from: Uint8Array,
  to: Uint8Array,
  start: number,
  stride: number,
  length: number,
  maxRank: number,
): boolean {
  let free = start;
  let waiting = 0;
  let moved = false;
  for (let step = 0, at = start; step < length; step++, at += stride) {
    const rank = from[at];
    to[at] = 0;
    if (!rank) continue;
    if (rank === waiting && rank < maxRank) {
      to[free - stride] = rank + 1;
      waiting = 0;
      moved = true;
    } else {
      to[free] = waiting = rank;
      moved ||= free !== at;
      free += stride;
    }
  }
  return moved;
}

/** Slides a whole board into `to`. `side` is an index into `DIRECTIONS`. */
export function slideRanks(size: Size, from: Uint8Array, to: Uint8Array, side: number): boolean {
  const { width, height } = size;
  const across = side % 2 === 1;
  const length = across ? width : height;
  const step = across ? 1 : width;
  const backwards = side === 1 || side === 2;
  let moved = false;
  for (let line = 0; line < (across ? height : width); line++) {
    const start = line * (across ? width : 1) + (backwards ? step * (length - 1) : 0);
    moved = slideLine(from, to, start, backwards ? -step : step, length, MAX_RANK) || moved;
  }
  return moved;
}
