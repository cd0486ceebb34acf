import type { CommonChange } from '../shared/controller/commands.js';
import type { LevelCommand } from '../shared/controller/level-controller.js';
import type { Direction } from '../shared/core/direction.js';
import type { PanCommand, Point } from '../shared/core/point.js';
import type { Attempt, LevelSet } from './level-set.js';

/** Go to `cell`, with `box` if there is one. Failing that, step in `direction`. */
export interface Gesture {
  cell?: number;
  box?: number;
  direction?: Direction;
}

/** What the controller does itself. `moves` are in LURD. */
export type GameCommand =
  | LevelCommand<LevelSet, Attempt>
  | { type: 'move'; direction: Direction }
  /** A whole route, as one change. */
  | { type: 'walk'; moves: string }
  /** With a `count`, only moves are taken back, and never a load or a change of level. */
  | { type: 'undo'; count?: number }
  | { type: 'redo'; byPlayback?: boolean }
  /** Lines up moves for redo to play. Those that are `isHelp` lead to no best. */
  | { type: 'queue'; moves: string; isHelp?: boolean };

/** With those that a feature answers. */
export type Command =
  | GameCommand
  | ({ type: 'gesture' } & Gesture)
  | { type: 'steer'; direction: Direction }
  | PanCommand
  /** Turns the view to a point of a large level. */
  | { type: 'reveal'; point: Point }
  /** Plays moves one at a time, from here or from the level's start. */
  | { type: 'play-back'; moves: string; isHelp?: boolean; fromStart?: boolean }
  | { type: 'stop-playback' }
  | { type: 'hint' }
  | { type: 'hide-result' };

export type Change =
  | CommonChange
  | { reason: 'move'; direction: Direction }
  | { reason: 'undo' }
  | { reason: 'redo'; byPlayback: boolean };
