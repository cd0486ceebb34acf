import type { CommonEvents, GameEvent, GameStatus } from '../shared/events.js';
import type { MapName } from './maps/index.js';

export interface GameRunnerState {
  readonly status: GameStatus;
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

export type GameRunnerResult = Pick<
  GameRunnerState,
  'map' | 'progress' | 'attempts' | 'steps' | 'assisted'
>;

type Reason = 'start' | 'pause' | 'won' | 'over' | 'show' | 'check';

export interface GameRunnerEventMap extends CommonEvents<
  'runner',
  GameRunnerState,
  Reason,
  GameRunnerResult
> {
  'game-over': GameEvent<'runner', GameRunnerResult>;
}

declare global {
  interface ArcadeEventsByGame {
    runner: GameRunnerEventMap;
  }
}
