import type { Direction } from '../shared/core/direction.js';
import type { CommonEvents, GameStatus, MoveEvents, SaveEvents } from '../shared/events.js';
import type { LevelProblem } from './engine/level.js';

/** The fewest of each, which may come from different solutions. */
export interface Best {
  readonly moves: number;
  readonly pushes: number;
}

export interface GameSokobanState {
  readonly status: GameStatus;
  /** From 1. */
  readonly level: number;
  readonly levelCount: number;
  readonly solvedCount: number;
  readonly title: string;
  readonly moves: number;
  readonly pushes: number;
  readonly lurd: string;
  readonly best: Best | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export type GameSokobanHint =
  /** The box's row and column count from 1. `lurd` is the whole rest of a solution. */
  | { status: 'push'; direction: Direction; row: number; column: number; lurd: string }
  /** Undo this many moves. Unless it is `certain`, more may be needed. */
  | { status: 'lost'; undo: number; certain: boolean }
  | { status: 'unsolvable' | 'gave-up' };

export interface GameSokobanResult {
  level: number;
  moves: number;
  pushes: number;
  lurd: string;
}

/** A tap or a drag is one `game-move`, with the direction of its last step. */
export interface GameSokobanEventMap
  extends
    CommonEvents<
      'sokoban',
      GameSokobanState,
      'move' | 'undo' | 'redo',
      GameSokobanResult,
      { problems: readonly LevelProblem[] }
    >,
    MoveEvents<'sokoban', GameSokobanState>,
    SaveEvents<'sokoban'> {}

declare global {
  interface ArcadeEventsByGame {
    sokoban: GameSokobanEventMap;
  }
}
