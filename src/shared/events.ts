/** The details of one event across the games that the program imports. `detail.game` tells them apart. */
type ArcadeEvent<Type extends string> = CustomEvent<
  {
    [Game in keyof ArcadeEventsByGame]: ArcadeEventsByGame[Game] extends Record<
      Type,
      CustomEvent<infer Detail>
    >
      ? Detail
      : never;
  }[keyof ArcadeEventsByGame]
>;

type EventName =
  'move' | 'undo' | 'reset' | 'load' | 'change' | 'won' | 'over' | 'save' | 'error' | 'quit';

export type ArcadeEventMap = { [Type in `game-${EventName}`]: ArcadeEvent<Type> };

/* eslint-disable @typescript-eslint/no-empty-object-type -- these interfaces exist to be merged */
declare global {
  /** Each game adds its own event map. */
  interface ArcadeEventsByGame {}
  // The events bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap extends ArcadeEventMap {}
}
