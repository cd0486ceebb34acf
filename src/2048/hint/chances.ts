// The chances of the moves from one board, to the precision that each decision needs.
import { DIRECTIONS, type Direction } from '../../shared/core/direction.js';
import { seedRandom } from '../../shared/core/random.js';
import { slide, type Board } from '../engine/board.js';
import type { SteadyPlayer } from './steady-player.js';
import { Trial } from './trial.js';
import { RiskSearch } from './risk.js';
import { areSymmetric } from './symmetry.js';

export interface Measured {
  direction: Direction;
  chance: number;
  /** The square of the chance's standard error. */
  variance: number;
  risk: number;
}

/** Standard errors: of a first look, of a move whose grade is plain, and of one in a close call. */
const GLANCE_ERROR = 0.06;
const PLAIN_ERROR = 0.04;
const CLOSE_ERROR = 0.024;
/** A move that trails by more than this is plainly a blunder. */
const PLAIN_GAP = 0.35;

/** In whole percent. The exact risk caps it, and it is above 0 while the risk leaves that much. */
function chanceOf(share: number, risk: number): number {
  // A risk such as 0.1 may be a rounding too high.
  const most = Math.floor(100 * (1 - risk) + 1e-9);
  return Math.min(most, Math.max(1, Math.round(100 * share))) / 100;
}

export class Chances {
  readonly #trials = new Map<Direction, Trial>();
  readonly #riskSearch: RiskSearch;
  readonly #risks = new Map<Direction, number>();

  constructor(board: Board, fourChance: number, player: SteadyPlayer) {
    const { width, height } = board;
    const terms = { player, fourChance, seed: seedRandom(board.cells.join()) };
    const known: { cells: number[]; trial: Trial }[] = [];
    for (const direction of DIRECTIONS) {
      const { cells, moved } = slide(board, direction);
      if (!moved) continue;
      // Mirror images share their play-outs, so that noise cannot tell them apart.
      const twin = known.find((other) => areSymmetric(board, cells, other.cells));
      const trial = twin?.trial ?? new Trial({ width, height, cells }, terms);
      known.push({ cells, trial });
      this.#trials.set(direction, trial);
    }
    this.#riskSearch = new RiskSearch(board, fourChance);
  }

  /** A rough measure of one legal move. */
  *glance(direction: Direction): Generator<void, Measured> {
    return yield* this.#measure(direction, GLANCE_ERROR);
  }

  /** Measures the legal moves well enough to grade them. Earlier glances do not change the result. */
  *compare(legal: Direction[]): Generator<void, Measured[]> {
    const rough: Measured[] = [];
    for (const direction of legal) rough.push(yield* this.#measure(direction, PLAIN_ERROR));
    const most = Math.max(...rough.map(({ chance }) => chance));
    const close = rough.filter(({ chance }) => most - chance <= PLAIN_GAP);
    if (close.length < 2) return rough;

    const moves: Measured[] = [];
    for (const move of rough) {
      moves.push(close.includes(move) ? yield* this.#measure(move.direction, CLOSE_ERROR) : move);
    }
    return moves;
  }

  *#measure(direction: Direction, error: number): Generator<void, Measured> {
    const risk = this.#risks.get(direction) ?? (yield* this.#riskSearch.steps(direction));
    this.#risks.set(direction, risk);
    const trial = this.#trials.get(direction)!;
    yield* trial.refine(error);
    return { direction, chance: chanceOf(trial.share, risk), variance: trial.variance, risk };
  }
}
