import type { Direction } from '../shared/core/direction.js';
import type {
  CommonEvents,
  Emitted,
  GameStatus,
  MoveEvents,
  SaveEvents,
} from '../shared/events.js';
import type { Change } from './commands.js';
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
  /** Sokoban has no `game-over`. */
  readonly result: null;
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
      Change['reason'],
      GameSokobanResult,
      { problems: readonly LevelProblem[] }
    >,
    MoveEvents<'sokoban', GameSokobanState>,
    SaveEvents<'sokoban'> {}

/** @internal The events of a change that has just happened. */
export function eventsFor(
  change: Change,
  now: {
    state: GameSokobanState;
    result: GameSokobanResult;
    collection: { problems: readonly LevelProblem[] };
  },
): Emitted<GameSokobanEventMap>[] {
  const { state } = now;
  const win = state.status === 'won' ? [{ type: 'game-won', facts: now.result } as const] : [];
  switch (change.reason) {
    case 'move':
      return [{ type: 'game-move', facts: { direction: change.direction, state } }, ...win];
    case 'redo':
      return win;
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
    sokoban: GameSokobanEventMap;
  }
}
