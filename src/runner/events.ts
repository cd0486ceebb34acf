import type { ArcadeError } from '../shared/core/error.js';
import type { MapName } from './maps/index.js';

export type RunnerStatus = 'ready' | 'playing' | 'paused' | 'won' | 'over';

export interface RunnerState {
  readonly status: RunnerStatus;
  /** The built-in map's name, or null for a custom map. */
  readonly map: MapName | null;
  /** How far the cube has come, from 0 to 1. */
  readonly progress: number;
  /** The furthest on this map without practice mode, from 0 to 1. */
  readonly best: number;
  /** The runs begun on this map. */
  readonly attempts: number;
  /** The steps of this run, at 120 a second. */
  readonly steps: number;
  /** Whether practice mode had any part in this run. */
  readonly assisted: boolean;
  /** Whether "Show me" is playing. */
  readonly showing: boolean;
  /** Whether the map can be won. Null while a custom map is being searched. */
  readonly finishable: boolean | null;
}

export type RunnerChangeReason =
  'restore' | 'load' | 'start' | 'pause' | 'reset' | 'won' | 'over' | 'show' | 'check';

export interface RunnerStateDetail {
  game: 'runner';
  state: RunnerState;
}

export interface RunnerChangeDetail extends RunnerStateDetail {
  reason: RunnerChangeReason;
}

export interface RunnerErrorDetail {
  game: 'runner';
  error: ArcadeError;
}

export interface GameRunnerEventMap {
  'game-reset': CustomEvent<RunnerStateDetail>;
  'game-load': CustomEvent<RunnerStateDetail>;
  'game-won': CustomEvent<RunnerStateDetail>;
  'game-over': CustomEvent<RunnerStateDetail>;
  'game-change': CustomEvent<RunnerChangeDetail>;
  'game-error': CustomEvent<RunnerErrorDetail>;
}

declare global {
  interface ArcadeEventsByGame {
    runner: GameRunnerEventMap;
  }
}
