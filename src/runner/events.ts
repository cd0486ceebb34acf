import type { CommonEvents, Emitted, GameEvent, GameStatus } from '../shared/events.js';
import type { Change } from './commands.js';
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
  /** The detail of the `game-over` that ended this run, for a page that came too late to hear it. */
  readonly result: GameRunnerEventMap['game-over']['detail'] | null;
}

export type GameRunnerResult = Pick<
  GameRunnerState,
  'map' | 'progress' | 'attempts' | 'steps' | 'assisted'
>;

export interface GameRunnerEventMap extends CommonEvents<
  'runner',
  GameRunnerState,
  Change['reason'],
  GameRunnerResult
> {
  'game-over': GameEvent<'runner', GameRunnerResult>;
}

/** @internal The events of a change that has just happened. */
export function eventsFor(
  { reason }: Change,
  now: { state: GameRunnerState; result: GameRunnerResult },
): Emitted<GameRunnerEventMap>[] {
  switch (reason) {
    case 'won':
    case 'over':
      return [{ type: `game-${reason}`, facts: now.result }];
    case 'reset':
    case 'load':
      return [{ type: `game-${reason}`, facts: { state: now.state } }];
    default:
      return [];
  }
}

declare global {
  interface ArcadeEventsByGame {
    runner: GameRunnerEventMap;
  }
}
