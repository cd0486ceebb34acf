import type { CommonChange, CommonCommand } from '../shared/controller/commands.js';
import type { Course } from './course.js';
import type { Mode } from './progress.js';

/** What holds the jump button down: a key's code or a pointer's id. */
export type Holder = string | number;

/** What the controller does itself. */
export type GameCommand =
  | CommonCommand
  | { type: 'start' }
  | { type: 'pause' }
  | { type: 'press'; holder: Holder }
  | { type: 'release'; holder: Holder }
  /** Runs the steps that are due by this time. */
  | { type: 'advance'; now: number }
  | { type: 'choose-map'; course: Course }
  | { type: 'choose-mode'; mode: Mode }
  /** Plays a run for the player to watch. It counts for nothing. */
  | { type: 'demonstrate'; jumps: number[] }
  /** What the search says of the custom map in play. */
  | { type: 'judge-map'; finishable: boolean };

/** With those that a feature answers. */
export type Command = GameCommand | { type: 'music' } | { type: 'hide-result' };

export type Change =
  CommonChange | { reason: 'start' | 'pause' | 'won' | 'over' | 'show' | 'check' };
