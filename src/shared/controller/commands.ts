/** The screens. A feature that has one adds its name to this interface, from its own folder. */
export interface Screens {
  /** Nothing covers the board. A result card is no screen: it follows from the game's state. */
  game: true;
  /** The menu. */
  home: true;
  /** The card of a win from which play can go on. */
  won: true;
}

export type Screen = keyof Screens;

export const SCREEN_NAMES = [
  ...(['game', 'menu', 'saves', 'recent', 'statistics'] as const),
  ...(['backup', 'settings', 'help', 'review', 'levels'] as const),
];

/** The screens that a page can `open()`. */
export type ScreenName = (typeof SCREEN_NAMES)[number];

/** What any controller can be asked to do. */
export type CommonCommand =
  { type: 'restart' } | { type: 'menu' } | { type: 'show'; screen: Screen };

/** What leaves nothing to announce. `restore` is a game's first state, whether new or resumed. */
type QuietChange = { reason: 'restore' | 'screen' | 'settings' };

/** What can happen to any game. */
export type CommonChange = QuietChange | { reason: 'load' } | { reason: 'reset' };

/** What can happen to one game or another. Shared code hears of changes in this form. */
export interface AnyChange {
  reason:
    | CommonChange['reason']
    | ('move' | 'undo' | 'redo' | 'over')
    | ('start' | 'pause' | 'won' | 'show' | 'check');
}

export function isQuiet(change: AnyChange): change is QuietChange {
  return ['restore', 'screen', 'settings'].includes(change.reason);
}

/** A handler for each type of command. A handler that changed nothing returns `false`. */
export type CommandMap<Command extends { type: string }> = {
  readonly [Each in Command as Each['type']]: (command: Each) => boolean | void;
};

/** Returns whether anything changed. */
export function runCommand(map: object, command: { type: string }): boolean {
  // The map's type pairs each handler with its command, which a look-up cannot show the compiler.
  const handlers = map as Record<string, (command: unknown) => boolean | void>;
  return handlers[command.type](command) !== false;
}
