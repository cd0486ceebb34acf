import type { Game } from '../../engine/game.js';
import type { Replay } from '../../engine/verify-replay.js';
import { playedMove, type PlayedMove } from '../../hint/played-move.js';
import { summarize, type ReviewedMove, type Summary } from '../../hint/summary.js';

/** Small, as a game's last moves are both the slowest to rate and the first that a player wants. */
const FIRST_BATCH = 8;
/** Batches double from the first to this size, or to more in a long game. */
const FULL_BATCH = 50;
/** Each batch draws the chart again, so a long game must not have ever more of them. */
const MOST_BATCHES = 100;

export const isMistake = (move?: ReviewedMove): boolean =>
  move?.grade === 'mistake' || move?.grade === 'blunder';

/** A game whose moves are rated in batches, from its end to its start. */
export class ReviewedGame {
  readonly replay: Replay;
  readonly moves: (ReviewedMove | undefined)[];
  /** Of the moves that are rated so far. */
  summary: Summary;
  readonly #ending: Game;
  /** Every move from this index on is rated. */
  #ratedFrom: number;

  constructor(replay: Replay) {
    this.replay = replay;
    this.#ratedFrom = replay.length;
    this.moves = Array<undefined>(replay.length).fill(undefined);
    this.#ending = replay.gameAfter(replay.length);
    this.summary = summarize(this.moves, this.#ending);
  }

  /** From 0 to 1. */
  get progress(): number {
    return 1 - this.#ratedFrom / (this.moves.length || 1);
  }

  /** The indexes of the mistakes, blunders included. */
  get mistakes(): number[] {
    return this.moves.flatMap((move, index) => (isMistake(move) ? index : []));
  }

  /** The latest moves that are not yet rated, in the order played. Empty once all are. */
  nextBatch(): PlayedMove[] {
    const full = Math.max(FULL_BATCH, Math.ceil(this.moves.length / MOST_BATCHES));
    const size = Math.min(full, this.moves.length - this.#ratedFrom || FIRST_BATCH);
    const start = Math.max(0, this.#ratedFrom - size);
    return Array.from({ length: this.#ratedFrom - start }, (_, offset) =>
      playedMove(this.replay, start + offset),
    );
  }

  /** Takes the ratings of the moves that `nextBatch` gave. */
  add(ratings: ReviewedMove[]): void {
    this.#ratedFrom -= ratings.length;
    this.moves.splice(this.#ratedFrom, ratings.length, ...ratings);
    this.summary = summarize(this.moves, this.#ending);
  }
}
