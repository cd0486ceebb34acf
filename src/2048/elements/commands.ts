import type { Size } from '../engine/board.js';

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

/** What a player can ask for during play, besides a move. Each is the text key of its button. */
export type Command = ResizeCommand | 'undo' | 'redo' | 'new' | 'hint' | 'menu';

/** The size of the new game that a command starts. A button is disabled at its limit. */
export function sizeAfter(command: Command, { width, height }: Size): Size {
  const step = (less: Command, more: Command) => +(command === more) - +(command === less);
  return { width: width + step('narrower', 'wider'), height: height + step('shorter', 'taller') };
}
