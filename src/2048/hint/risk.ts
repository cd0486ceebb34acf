import { directionIndex, type Direction } from '../../shared/core/direction.js';
import { rankOf, type Board, type Size } from '../engine/board.js';
import { MAX_RANK, slideRanks } from './lines.js';

/** A risk is the chance that the game is over within this many moves. */
const HORIZON = 6;
const SLIDES_PER_STEP = 500;
/** With fewer moves left, a search costs less than remembering it. */
const LEAST_MOVES_REMEMBERED = 2;
/** Indexes into `DIRECTIONS`. */
const ACROSS_FIRST = [1, 3, 0, 2];
const DOWN_FIRST = [0, 2, 1, 3];

/** How many merges a slide makes in one line, which is the same either way. */
function mergesIn(ranks: Uint8Array, start: number, stride: number, length: number): number {
  let merges = 0;
  let waiting = 0;
  for (let step = 0, at = start; step < length; step++, at += stride) {
    const rank = ranks[at];
    if (!rank) continue;
    if (rank === waiting && rank < MAX_RANK) {
      merges++;
      waiting = 0;
    } else waiting = rank;
  }
  return merges;
}

/**
 * The exact risks of the moves from one board.
 *
 * A move fills one cell, so a line of play is safe as soon as it has more free cells than moves
 * left. That bounds the work on a board of any size: new tiles are only ever tried on six cells,
 * then on five, and so on.
 */
export class RiskSearch {
  /** How many slides it has made. */
  slides = 0;
  readonly #size: Size;
  readonly #ranks: Uint8Array;
  readonly #fourChance: number;
  /** The board after a slide, by the number of new tiles still to come. */
  readonly #boards: Uint8Array[];
  readonly #known = new Map<string, number>();

  constructor({ width, height, cells }: Board, fourChance: number) {
    this.#size = { width, height };
    this.#ranks = new Uint8Array(cells.map(rankOf));
    this.#fourChance = fourChance;
    this.#boards = Array.from({ length: HORIZON + 1 }, () => new Uint8Array(cells.length));
  }

  /** The risk of a legal move, if the moves after it are the safest ones. */
  *steps(direction: Direction): Generator<void, number> {
    const after = this.#boards[HORIZON];
    slideRanks(this.#size, this.#ranks, after, directionIndex(direction));
    const free = after.reduce((count, rank) => (rank ? count : count + 1), 0);
    return free > HORIZON ? 0 : Math.min(1, yield* this.#spawnRisk(HORIZON, free, Infinity));
  }

  /** The risk of `#boards[tilesLeft]`. It has `free` free cells. Counting stops at `enough`. */
  *#spawnRisk(tilesLeft: number, free: number, enough: number): Generator<void, number> {
    const { width, height } = this.#size;
    const ranks = this.#boards[tilesLeft];
    let rowMerges = 0;
    let columnMerges = 0;
    for (let row = 0; row < height; row++) rowMerges += mergesIn(ranks, row * width, 1, width);
    for (let column = 0; column < width; column++) {
      columnMerges += mergesIn(ranks, column, width, height);
    }

    let total = 0;
    for (let cell = 0; cell < ranks.length && total / free < enough; cell++) {
      if (ranks[cell]) continue;
      const column = cell % width;
      const inOtherRows = rowMerges - mergesIn(ranks, cell - column, 1, width);
      const inOtherColumns = columnMerges - mergesIn(ranks, column, width, height);
      for (let rank = 1; rank <= 2; rank++) {
        const chance = rank === 1 ? 1 - this.#fourChance : this.#fourChance;
        if (!chance) continue;
        ranks[cell] = rank;
        // The free cells that the next slide would leave.
        const across = free - 1 + inOtherRows + mergesIn(ranks, cell - column, 1, width);
        const down = free - 1 + inOtherColumns + mergesIn(ranks, column, width, height);
        const most = Math.max(across, down);
        if (most === 0) total += chance;
        else if (most < tilesLeft) {
          total += chance * (yield* this.#safestRisk(ranks, tilesLeft - 1, across, down));
        }
      }
      ranks[cell] = 0;
    }
    return total / free;
  }

  *#safestRisk(
    ranks: Uint8Array,
    movesLeft: number,
    freeAcross: number,
    freeDown: number,
  ): Generator<void, number> {
    const key = movesLeft >= LEAST_MOVES_REMEMBERED && movesLeft + textOf(ranks);
    const known = key ? this.#known.get(key) : undefined;
    if (known !== undefined) return known;

    let least = Infinity;
    // The roomier way is likelier to be safe, and so to cut the other short.
    const sides = freeAcross < freeDown ? DOWN_FIRST : ACROSS_FIRST;
    for (let index = 0; index < sides.length && least > 0; index++) {
      const side = sides[index];
      if (++this.slides % SLIDES_PER_STEP === 0) yield;
      if (!slideRanks(this.#size, ranks, this.#boards[movesLeft], side)) continue;
      const free = side % 2 ? freeAcross : freeDown;
      least = Math.min(least, yield* this.#spawnRisk(movesLeft, free, least));
    }
    if (key) this.#known.set(key, least);
    return least;
  }
}

function textOf(ranks: Uint8Array): string {
  // Spreading a typed array is several times as slow.
  return Reflect.apply(String.fromCharCode, undefined, ranks) as string;
}
