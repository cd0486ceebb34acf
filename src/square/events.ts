import type { CommonEvents, GameEvent, GameStatus, MoveEvents } from '../shared/events.js';
import type { LevelProblem } from './engine/check-level.js';

export interface GameSquareState {
  readonly status: GameStatus;
  /** From 1. */
  readonly level: number;
  readonly levelCount: number;
  readonly title: string;
  readonly seed: string;
  readonly turns: number;
  /** The fewest turns in which this level has been won with this seed. */
  readonly best: number | null;
  readonly doorsOpen: boolean;
  readonly canUndo: boolean;
}

export interface GameSquareResult {
  level: number;
  seed: string;
  turns: number;
}

export interface GameSquareEventMap
  extends
    CommonEvents<
      'square',
      GameSquareState,
      'move' | 'undo',
      GameSquareResult,
      { problems: readonly LevelProblem[] }
    >,
    MoveEvents<'square', GameSquareState> {
  'game-over': GameEvent<'square', GameSquareResult>;
}

declare global {
  interface ArcadeEventsByGame {
    square: GameSquareEventMap;
  }
}
