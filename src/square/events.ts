import type { CommonEvents, Emitted, GameEvent, GameStatus, MoveEvents } from '../shared/events.js';
import type { Change } from './commands.js';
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
  /** 1 for the player's first try at a day's board, then 2 and so on. `null` for a game that is no day's. */
  readonly attempt: number | null;
  /** Days in a row, up to today or yesterday, whose first try the player won. */
  readonly streak: number;
  /** The detail of the `game-over` that ended this game, for a page that came too late to hear it. */
  readonly result: GameSquareEventMap['game-over']['detail'] | null;
}

export interface GameSquareResult {
  level: number;
  seed: string;
  turns: number;
  attempt: number | null;
}

export interface GameSquareEventMap
  extends
    CommonEvents<
      'square',
      GameSquareState,
      Change['reason'],
      GameSquareResult,
      { problems: readonly LevelProblem[] }
    >,
    MoveEvents<'square', GameSquareState> {
  'game-over': GameEvent<'square', GameSquareResult>;
}

/** @internal The events of a change that has just happened. */
export function eventsFor(
  change: Change,
  now: {
    state: GameSquareState;
    result: GameSquareResult;
    collection: { problems: readonly LevelProblem[] };
  },
): Emitted<GameSquareEventMap>[] {
  const { state } = now;
  switch (change.reason) {
    case 'move': {
      const moved = { type: 'game-move', facts: { direction: change.direction, state } } as const;
      const hasEnded = state.status === 'won' || state.status === 'over';
      return hasEnded ? [moved, { type: `game-${state.status}`, facts: now.result }] : [moved];
    }
    case 'load':
      return [{ type: 'game-load', facts: { problems: now.collection.problems, state } }];
    case 'undo':
    case 'reset':
      return [{ type: `game-${change.reason}`, facts: { state } }];
    default:
      return [];
  }
}

declare global {
  interface ArcadeEventsByGame {
    square: GameSquareEventMap;
  }
}
