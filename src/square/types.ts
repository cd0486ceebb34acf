import type { DailyModel } from '../shared/features/daily/model.js';
import type { HostOf } from '../shared/game-definition.js';
import type { Command } from './commands.js';
import type { Control } from './controls.js';
import type { GameSquareEventMap } from './events.js';
import type { ControllerTypes, GameController } from './game-controller.js';
import type { TextKey } from './text/en.js';

export type Model = Pick<
  GameController,
  | 'state'
  | 'status'
  | 'screen'
  | 'game'
  | 'collection'
  | 'index'
  | 'attempt'
  | 'options'
  | 'bestOf'
  | 'leadsBackTo'
> &
  Omit<DailyModel, 'state'>;

export interface Types extends ControllerTypes {
  model: Model;
  command: Command;
  events: GameSquareEventMap;
  control: Control;
}

/** `Words` is the feature's own English. */
export type GameHost<Words> = HostOf<Types, TextKey<Words>>;
export type Host = GameHost<unknown>;
