import type { HostOf } from '../shared/game-definition.js';
import type { Change, Command } from './commands.js';
import type { Control } from './controls.js';
import type { GameSquareEventMap } from './events.js';
import type { GameController } from './game-controller.js';
import type { TextKey } from './text/index.js';

export type Model = Pick<
  GameController,
  | 'state'
  | 'status'
  | 'screen'
  | 'game'
  | 'session'
  | 'bestOf'
  | 'pageHasLevels'
  | 'library'
  | 'levelGames'
  | 'collectionId'
>;

export interface Types {
  model: Model;
  command: Command;
  change: Change;
  events: GameSquareEventMap;
  control: Control;
  textKey: TextKey;
}

export type Host = HostOf<Types>;
