import type { Direction } from '../shared/core/direction.js';
import type { ArcadeError } from '../shared/core/error.js';
import type { LevelProblem } from './engine/level.js';

/** The fewest of each, which may come from different solutions. */
export interface SokobanBest {
  readonly moves: number;
  readonly pushes: number;
}

export interface SokobanState {
  /** `ready` is before the first move, and `paused` is while a menu is open. */
  readonly status: 'ready' | 'playing' | 'paused' | 'won';
  /** From 1. */
  readonly level: number;
  readonly levelCount: number;
  readonly solvedCount: number;
  readonly title: string;
  readonly moves: number;
  readonly pushes: number;
  readonly lurd: string;
  readonly best: SokobanBest | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export type SokobanHint =
  /** The box's row and column count from 1. `lurd` is the whole rest of a solution. */
  | { status: 'push'; direction: Direction; row: number; column: number; lurd: string }
  /** Undo this many moves. Unless it is `certain`, more may be needed. */
  | { status: 'lost'; undo: number; certain: boolean }
  | { status: 'unsolvable' | 'gave-up' };

export type SokobanChangeReason =
  'restore' | 'move' | 'undo' | 'redo' | 'reset' | 'load' | 'level' | 'screen' | 'settings';

export interface SokobanDetail {
  game: 'sokoban';
}

export interface SokobanStateDetail extends SokobanDetail {
  state: SokobanState;
}

export interface SokobanChangeDetail extends SokobanStateDetail {
  reason: SokobanChangeReason;
}

export interface SokobanMoveDetail extends SokobanStateDetail {
  /** Of the last step, when a tap or a drag made several. */
  direction: Direction;
}

export interface SokobanLoadDetail extends SokobanStateDetail {
  /** The levels that were left out. */
  problems: readonly LevelProblem[];
}

export interface SokobanResult extends SokobanDetail {
  level: number;
  moves: number;
  pushes: number;
  lurd: string;
}

export interface SokobanSaveDetail extends SokobanDetail {
  name: string;
  blob: Blob;
}

export interface SokobanErrorDetail extends SokobanDetail {
  error: ArcadeError;
}

export interface SokobanEventMap {
  'game-move': CustomEvent<SokobanMoveDetail>;
  'game-undo': CustomEvent<SokobanStateDetail>;
  'game-reset': CustomEvent<SokobanStateDetail>;
  'game-load': CustomEvent<SokobanLoadDetail>;
  'game-change': CustomEvent<SokobanChangeDetail>;
  'game-won': CustomEvent<SokobanResult>;
  'game-save': CustomEvent<SokobanSaveDetail>;
  'game-error': CustomEvent<SokobanErrorDetail>;
}

declare global {
  interface ArcadeEventsByGame {
    sokoban: SokobanEventMap;
  }
}
