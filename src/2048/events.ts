import type { Direction } from '../shared/core/direction.js';
import type { ArcadeError } from '../shared/core/error.js';

/** `ready` is before the first move, and `paused` is while a menu is open. */
export type GameStatus = 'ready' | 'playing' | 'paused' | 'won' | 'over';

export interface Game2048State {
  readonly status: GameStatus;
  readonly width: number;
  readonly height: number;
  /** Face values by rows from the top, 0 for empty. */
  readonly cells: readonly number[];
  readonly score: number;
  /** The best score on a board of this size. */
  readonly best: number;
  readonly moves: number;
  readonly target: number;
  readonly over: boolean;
  /** Whether this game has reached the target. */
  readonly won: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export type ChangeReason =
  'restore' | 'move' | 'undo' | 'redo' | 'reset' | 'load' | 'screen' | 'settings';

export interface Game2048Detail {
  game: '2048';
}

export interface Game2048StateDetail extends Game2048Detail {
  state: Game2048State;
}

export interface Game2048ChangeDetail extends Game2048StateDetail {
  reason: ChangeReason;
}

export interface Game2048MoveDetail extends Game2048StateDetail {
  direction: Direction;
  /** What this move scored. */
  points: number;
}

export interface Game2048Result extends Game2048Detail {
  /** The same across undo and reload, so that a leaderboard can keep one entry for each game. */
  id: string;
  seed: string;
  score: number;
  moves: number;
  maxTile: number;
  width: number;
  height: number;
  undos: number;
  assisted: boolean;
  fromSave: boolean;
}

export interface Game2048SaveDetail extends Game2048Detail {
  name: string;
  blob: Blob;
}

export interface Game2048ErrorDetail extends Game2048Detail {
  error: ArcadeError;
}

export interface Game2048EventMap {
  'game-move': CustomEvent<Game2048MoveDetail>;
  'game-undo': CustomEvent<Game2048StateDetail>;
  'game-reset': CustomEvent<Game2048StateDetail>;
  'game-load': CustomEvent<Game2048StateDetail>;
  'game-change': CustomEvent<Game2048ChangeDetail>;
  'game-won': CustomEvent<Game2048Result>;
  'game-over': CustomEvent<Game2048Result>;
  'game-save': CustomEvent<Game2048SaveDetail>;
  'game-error': CustomEvent<Game2048ErrorDetail>;
  'game-quit': CustomEvent<Game2048Detail>;
}

declare global {
  interface ArcadeEventsByGame {
    '2048': Game2048EventMap;
  }
}
