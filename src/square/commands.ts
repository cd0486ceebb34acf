import type { CommonChange } from '../shared/controller/commands.js';
import type { OpenDay } from '../shared/controller/days.js';
import type { LevelCommand } from '../shared/controller/level-controller.js';
import type { Direction } from '../shared/core/direction.js';
import type { PanCommand } from '../shared/core/point.js';
import type { Attempt, Pack } from './play.js';

/** What the controller does itself. */
export type GameCommand =
  | LevelCommand<Pack, Attempt>
  | { type: 'move'; direction: Direction }
  | { type: 'undo' }
  | OpenDay
  /** The player has seen a hint. */
  | { type: 'take-help' };

/** With those that a feature answers. */
export type Command =
  | GameCommand
  | { type: 'steer'; direction: Direction }
  | PanCommand
  | { type: 'hint' }
  | { type: 'hide-result' };

export type Change =
  | CommonChange
  | { reason: 'move'; direction: Direction; openedDoors: boolean }
  | { reason: 'undo' };
