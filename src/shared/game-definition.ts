import type { CSSResult } from 'lit';
import type { ChildScope } from './children.js';
import type { Screen } from './controller/commands.js';
import type { ControllerTypes } from './controller/controller.js';
import type { Emitter, GameHost, OpenCommand } from './features/feature.js';
import type { Source } from './source/source.js';
import type { Format, Store } from './storage/index.js';
import type { Messages } from './text/text.js';
import type { Translations } from './text/translator.js';

/** The types that make a game's element its own. Each game lists them in `types.ts`. */
export interface GameTypes extends ControllerTypes {
  /** The part of the controller that features may read. */
  model: { readonly state: unknown; readonly screen: Screen };
  command: { type: string };
  events: object;
  control: string;
}

/** The names that `controls` takes. `readonly` leaves only the counters. */
export interface Controls<Control> {
  counters: readonly Control[];
  buttons: readonly Control[];
}

export interface GameDefinition<G extends GameTypes> {
  /** The format's `name` is also the `game` of the events. */
  format: Format<G['game'], G['file']>;
  controls: Controls<G['control']>;
  /** The English and the styles of the views. Features bring their own. */
  words: Messages<string>;
  styles: CSSResult[];
  translations: Translations<never>;
  children: ChildScope;
}

/** What a game's own feature sees. `Key` is the English that it may use. */
export type HostOf<G extends GameTypes, Key extends string> = GameHost<
  G['model'],
  G['command'] | OpenCommand,
  Key,
  G['control']
> &
  Emitter<G['events']> & {
    readonly store: Pick<Store<G['game'], G['file']>, 'games' | 'levelsOf'>;
    source: () => Pick<Source<G>, 'page' | 'allows'>;
  };
