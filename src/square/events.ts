import type { Direction } from '../shared/core/direction.js';
import type { ArcadeError } from '../shared/core/error.js';
import type { LevelProblem } from './engine/check-level.js';

export interface GameSquareState {
  /** `ready` is before the first turn, and `paused` is while a menu is open. */
  readonly status: 'ready' | 'playing' | 'paused' | 'won' | 'over';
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

export interface GameSquareStateDetail {
  game: 'square';
  state: GameSquareState;
}

export interface GameSquareChangeDetail extends GameSquareStateDetail {
  reason: 'restore' | 'move' | 'undo' | 'reset' | 'load' | 'screen' | 'settings';
}

export interface GameSquareMoveDetail extends GameSquareStateDetail {
  direction: Direction;
}

export interface GameSquareLoadDetail extends GameSquareStateDetail {
  /** One for each level that was left out. */
  problems: readonly LevelProblem[];
}

export interface GameSquareResult {
  game: 'square';
  level: number;
  seed: string;
  turns: number;
}

export interface GameSquareErrorDetail {
  game: 'square';
  error: ArcadeError;
}

export interface GameSquareEventMap {
  'game-move': CustomEvent<GameSquareMoveDetail>;
  'game-undo': CustomEvent<GameSquareStateDetail>;
  'game-reset': CustomEvent<GameSquareStateDetail>;
  'game-load': CustomEvent<GameSquareLoadDetail>;
  'game-change': CustomEvent<GameSquareChangeDetail>;
  'game-won': CustomEvent<GameSquareResult>;
  'game-over': CustomEvent<GameSquareResult>;
  'game-error': CustomEvent<GameSquareErrorDetail>;
}

declare global {
  interface ArcadeEventsByGame {
    square: GameSquareEventMap;
  }
}
