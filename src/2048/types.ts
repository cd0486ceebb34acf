import type { DailyModel } from '../shared/features/daily/model.js';
import type { HostOf } from '../shared/game-definition.js';
import type { Command } from './commands.js';
import type { Control } from './controls.js';
import type { Game2048EventMap, Game2048State } from './events.js';
import type { ControllerTypes, GameController } from './game-controller.js';
import type { TextKey } from './text/en.js';
import type { TileLooks } from './views/tile.js';

export type Model = Pick<
  GameController,
  'state' | 'status' | 'screen' | 'game' | 'session' | 'endReason' | 'options' | 'previous'
> &
  Omit<DailyModel, 'state'>;

export interface Types extends ControllerTypes {
  model: Model;
  command: Command;
  events: Game2048EventMap;
  control: Control;
}

/** The part of the element's public API that features use. */
export interface Attributes {
  readonly localName: string;
  readonly seed: string | number | null;
  readonly share: string | null;
  readonly tiles: TileLooks | null;
  readonly state: Game2048State;
  autoplay: boolean;
  replay(): string;
  watch(replay: string): Promise<void>;
  exportData(): string;
  importData(text: string): Promise<void>;
}

/** `Words` is the feature's own English. */
export type GameHost<Words> = HostOf<Types, TextKey<Words>>;
export type Host = GameHost<unknown>;
