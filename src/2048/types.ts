import type { HostOf } from '../shared/game-definition.js';
import type { Change, Command } from './commands.js';
import type { Control } from './controls.js';
import type { Game2048EventMap } from './events.js';
import type { GameController } from './game-controller.js';
import type { TextKey } from './text/index.js';

export type Model = Pick<
  GameController,
  | 'state'
  | 'status'
  | 'screen'
  | 'game'
  | 'session'
  | 'endReason'
  | 'allowsPlayFrom'
  | 'library'
  | 'recentGames'
  | 'hasPosition'
>;

export interface Types {
  model: Model;
  command: Command;
  change: Change;
  events: Game2048EventMap;
  control: Control;
  textKey: TextKey;
}

export type Host = HostOf<Types>;
