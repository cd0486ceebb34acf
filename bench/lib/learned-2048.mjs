// A player of 2048 that checks the review. It shares no evaluation, slide or search with src/2048/hint:
// its n-tuple network learns from nothing, by temporal differences on the boards after each slide.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rankOf, slide } from '../../dist/2048/engine/board.js';
import { DIRECTIONS } from '../../dist/shared/core/direction.js';
import { dice } from './players-2048.mjs';

const FOUR_PERCENT = 10;
const TABLE_SIZE = 16 ** 4;
const [FIRST_RATE, LAST_RATE] = [0.006, 0.0006];

const range = (length) => Array.from({ length }, (_, index) => index);
const indexOf = (ranks, cells, at) =>
  ranks[cells[at]] |
  (ranks[cells[at + 1]] << 4) |
  (ranks[cells[at + 2]] << 8) |
  (ranks[cells[at + 3]] << 12);

/** For every line of four ranks: the line after a slide to its start, and the points. */
const [SLID, POINTS] = [new Uint16Array(TABLE_SIZE), new Int32Array(TABLE_SIZE)];
for (let line = 0; line < TABLE_SIZE; line++) {
  const cells = range(4).map((cell) => (1 << ((line >> (4 * cell)) & 15)) & ~1);
  const after = slide({ width: 4, height: 1, cells }, 'left');
  SLID[line] = after.cells.reduce((all, value, cell) => all | (rankOf(value) << (4 * cell)), 0);
  POINTS[line] = after.points;
}

/** Plays on a square board with a side of 3 or 4. */
export class LearnedPlayer {
  #cellCount;
  /** For each direction, the cells of each line, from the side that tiles move to. */
  #lines;
  /** Five numbers for each tuple: its four cells and where its table starts. */
  #read;
  /** The same, with every turn and reflection, which keeps the tables symmetric. */
  #written;
  #weights;
  #afters;
  #side = 0;
  #worth = 0;

  /** It learns for `moves` moves, or reads what an earlier run learned. */
  constructor(side, moves) {
    const last = side - 1;
    this.#cellCount = side * side;
    // A line of three is padded with a cell beyond the board, which stays empty.
    const cellAt = (x, y) => (Math.max(x, y) > last ? side * side : y * side + x);
    const flip = (at, isFlipped) => (isFlipped && at <= last ? last - at : at);
    const imagesOf = (points) =>
      range(8).map((image) =>
        points.map(([x, y]) => {
          const [a, b] = [flip(x, image & 1), flip(y, image & 2)];
          return image & 4 ? cellAt(b, a) : cellAt(a, b);
        }),
      );
    const row = (y) => range(4).map((x) => [x, y]);
    const square = (x, y) => range(4).map((at) => [x + (at & 1), y + (at >> 1)]);
    this.#lines = [4, 1, 5, 0].map((image) =>
      Uint8Array.from(range(side).flatMap((y) => imagesOf(row(y))[image])),
    );
    const shapes = [row(0), row(1), square(0, 0), square(1, 0), square(1, 1)].slice(
      0,
      2 * side - 3,
    );
    const tuples = shapes.flatMap((shape, table) =>
      imagesOf(shape).map((cells) => [...cells, table * TABLE_SIZE]),
    );
    const distinct = new Map(tuples.map((tuple) => [String(tuple.toSorted()), tuple]));
    this.#written = Int32Array.from(tuples.flat());
    this.#read = Int32Array.from([...distinct.values()].flat());
    this.#afters = range(4).map(() => new Uint8Array(side * side + 1));

    const path = `.cache/learned-2048-${side}-${moves}.bin`;
    if (existsSync(path)) {
      this.#weights = new Float32Array(new Uint8Array(readFileSync(path)).buffer);
      return;
    }
    this.#weights = new Float32Array(shapes.length * TABLE_SIZE);
    this.#learn(moves);
    mkdirSync('.cache', { recursive: true });
    writeFileSync(path, this.#weights);
  }

  choose = ({ cells }) => {
    this.#bestAfter(Uint8Array.from([...cells, 0], rankOf));
    return DIRECTIONS[this.#side];
  };

  /** The share of `games` in which it is still alive `moves` moves after this one. */
  survival(board, direction, { games, moves, seed }) {
    const start = Uint8Array.from([...slide(board, direction).cells, 0], rankOf);
    const ranks = start.slice();
    const roll = dice(seed);
    let alive = 0;
    for (let game = 0; game < games; game++) {
      let after = start;
      for (let move = 0; after && move < moves; move++) {
        ranks.set(after);
        this.#spawn(ranks, roll);
        after = this.#bestAfter(ranks);
      }
      if (after) alive++;
    }
    return alive / games;
  }

  #learn(moves) {
    const roll = dice('learning');
    const [weights, tuples] = [this.#weights, this.#written];
    const [ranks, previous] = range(2).map(() => new Uint8Array(this.#cellCount + 1));
    for (let move = 0; move < moves; move++) {
      ranks.set(previous);
      this.#spawn(ranks, roll);
      const after = this.#bestAfter(ranks);
      const rate = FIRST_RATE + ((LAST_RATE - FIRST_RATE) * move) / moves;
      const step = rate * ((after ? this.#worth : 0) - this.#valueOf(previous));
      for (let at = 0; at < tuples.length; at += 5) {
        weights[tuples[at + 4] + indexOf(previous, tuples, at)] += step;
      }
      if (after) previous.set(after);
      else this.#spawn(previous.fill(0), roll);
    }
  }

  #spawn(ranks, roll) {
    let cell = roll(this.#cellCount);
    while (ranks[cell]) cell = roll(this.#cellCount);
    ranks[cell] = roll(100) < FOUR_PERCENT ? 2 : 1;
  }

  #valueOf(ranks) {
    const [weights, tuples] = [this.#weights, this.#read];
    let value = 0;
    for (let at = 0; at < tuples.length; at += 5) {
      value += weights[tuples[at + 4] + indexOf(ranks, tuples, at)];
    }
    return value;
  }

  /** The board after the best slide, if there is any. It leaves `#side` and `#worth` set. */
  #bestAfter(ranks) {
    let best;
    for (let side = 0; side < 4; side++) {
      const cells = this.#lines[side];
      const after = this.#afters[side];
      let points = 0;
      let moved = false;
      for (let at = 0; at < cells.length; at += 4) {
        const line = indexOf(ranks, cells, at);
        const slid = SLID[line];
        moved ||= slid !== line;
        points += POINTS[line];
        for (let cell = 0; cell < 4; cell++) after[cells[at + cell]] = (slid >> (4 * cell)) & 15;
      }
      if (!moved) continue;
      const worth = points + this.#valueOf(after);
      if (best && worth <= this.#worth) continue;
      best = after;
      this.#side = side;
      this.#worth = worth;
    }
    return best;
  }
}
