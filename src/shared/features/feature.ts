import type { CSSResult, ReactiveController, ReactiveElement } from 'lit';
import type { AnyChange, Screen } from '../controller/commands.js';
import type { Facts } from '../events.js';
import type { FileData, LoadRequest } from '../files/load-request.js';
import type { Store } from '../storage/index.js';
import type { CommonWord } from '../text/en.js';
import type { Messages, Text } from '../text/text.js';
import type { Action, Button } from '../ui/buttons.js';
import type { AnimationName } from '../ui/motion.js';

/** On the board, in the line under it, below it, over the whole game as a dialog, or among the settings. */
export type Slot = 'board' | 'remark' | 'below' | 'overlay' | 'settings';

/** The menu's groups, from the top. Those of `games` are one entry there, and tabs on their screens. */
export const MENU_GROUPS = ['play', 'games', 'assistance', 'settings', 'help', 'leave'] as const;
/** `tools` are not in the menu itself, but on a screen that it leads to. */
export type MenuGroup = (typeof MENU_GROUPS)[number] | 'tools';

/** The order in which features are offered a key: whatever is open, then the menu, moves and shortcuts. */
export const KEY_PRIORITIES = ['open', 'menu', 'move', 'shortcut'] as const;

/** One thing that a player would name. The element makes it one of Lit's controllers too. */
export interface Feature<Change = AnyChange> extends ReactiveController {
  /** The feature's English. The game's own English beats it. */
  readonly words?: Messages<string>;
  readonly styles?: CSSResult | CSSResult[];
  /** The feature's screen, for the page's `open()`. */
  readonly screen?: Screen;
  readonly menuGroup?: MenuGroup;
  /** `open` by default. */
  readonly keyPriority?: (typeof KEY_PRIORITIES)[number];
  /** Runs before the page hears of the change. */
  changed?(change: Change): void;
  /** `importData()` has run. `isStored`: all that it brought is in storage. */
  imported?(isStored: boolean): void;
  /** `true` uses the key up, `false` leaves it to the browser, and nothing passes it on. */
  onKey?(event: KeyboardEvent): boolean | undefined;
  /** Opens its screen, where showing it is not enough. */
  open?(): void;
  chosenAnimation?(): AnimationName | undefined;
  menuItems?(): (Button | undefined)[];
  /** Claims a file that the player has opened, so that it is not read as a game. */
  takesFile?(file: FileData): true | undefined;
  /** The button to offer when a file has failed to load, or something could not be stored. */
  remedyFor?(error: unknown, request: LoadRequest): Action | undefined;
  /** Nothing, if the feature has nothing to show in that slot. */
  render?(slot: Slot): unknown;
}

/** The keys of all the English that a game's features bring. */
export type WordsOf<Features> = {
  [Name in keyof Features]: Features[Name] extends { words: infer Words } ? keyof Words : never;
}[keyof Features] &
  string;

/** The player's own load. A failure is shown, and goes no further. */
export type OpenCommand = { type: 'open' } & Omit<LoadRequest, 'text' | 'byPlayer'>;

/** A button for a card. Its part name is its text key, unless it has a `part`. */
export type Offer<Command, Key, Control> = Pick<Button, 'icon' | 'taps'> & {
  text: Key;
  detail?: Key;
  part?: string;
  control?: Control;
} & ({ command: Command } | { screen: Screen } | { click: () => unknown });

/** What a feature may do with its game. A shared feature asks only for the types that it uses. */
export interface GameHost<Model, Command = never, Key extends string = never, Control = never> {
  /** For listeners, focus and `requestUpdate()`. */
  readonly element: ReactiveElement &
    Readonly<{ readOnly: boolean; noCards: boolean; animation: AnimationName }>;
  readonly store: Pick<
    Store,
    'table' | 'usesStorage' | 'isEmpty' | 'isTooLargeToKeep' | 'collections'
  >;
  /** The controller, to read. Only a command changes it. */
  model: () => Model;
  text: () => Text<Key | CommonWord>;
  /** Whether `controls` and `readonly` leave this control. */
  shows: (control: Control) => boolean;
  /** False with `readonly` or `controls="none"`, where the page wants the board alone. */
  hasControls: () => boolean;
  /** Returns whether anything changed. */
  dispatch: (command: Command) => boolean;
  /** The button, or none if the game is read-only or its `control` is hidden. */
  offer: (offer: Offer<Command, Key | CommonWord, Control>) => Button | undefined;
  /** The buttons of all features in one of the menu's groups. */
  menuItems: (group: MenuGroup) => Button[];
  /** What all features have for a slot. */
  renderSlot: (slot: Slot) => unknown;
  /** Leaves a screen for the menu, or for the game where the page hides the menu. */
  goBack: () => void;
  /** Tells a screen reader, and takes away an error that is now stale. */
  announce: (message: string) => void;
  /** Shows something that is no error for the page. `message` is asked again if the language changes. */
  warn: (message: () => string) => void;
  /** Shows an `ArcadeError` to the player and the page. Anything else is a bug, and is thrown. */
  fail: (error: unknown, remedy?: Action) => void;
  /** Whether a press now comes before the player can have seen the result card. */
  refusesPress: () => boolean;
  /** Draws at once the update that is waiting. */
  drawNow: () => void;
  /** Holds the next update back until the browser's next frame. */
  drawWithNextFrame: () => void;
}

export interface Emitter<Events> {
  emit: <Type extends keyof Events>(type: Type, facts: Facts<Events[Type]>) => void;
}
