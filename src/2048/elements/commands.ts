/** The names that the `controls` attribute takes. */
export const CONTROLS = [
  'score',
  'best',
  'moves',
  'undo',
  'redo',
  'new',
  'size',
  'hint',
  'menu',
] as const;

export type Control = (typeof CONTROLS)[number];

export type ResizeCommand = 'narrower' | 'wider' | 'shorter' | 'taller';

/** What a player can ask for, besides a move. Each is also the text key of its button. */
export type Command =
  | ResizeCommand
  | 'undo'
  | 'redo'
  | 'new'
  | 'menu'
  | 'home'
  | 'continue'
  | 'keepGoing'
  | 'play'
  | 'saves'
  | 'quit';
