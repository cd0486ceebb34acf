import type { Direction } from '../../shared/core/direction.js';
import type { Board } from '../engine/board.js';
import { Planner, type HintOptions } from './planner.js';

export type { HintOptions };

const planner = new Planner();

/** The best direction, or `null` if there is no move. The same input gives the same answer. */
export function bestMove(board: Board, options?: HintOptions): Direction | null {
  return planner.bestMove(board, options);
}
