import { keyName } from '../../shared/input/key-name.js';

export const COUNTERS = ['level', 'moves', 'pushes', 'progress'] as const;
export const COMMANDS = ['undo', 'redo', 'restart', 'hint', 'menu'] as const;
export const CONTROLS = [...COUNTERS, ...COMMANDS];

export type Command = (typeof COMMANDS)[number];
export type Control = (typeof CONTROLS)[number];

const COMMAND_KEYS: Partial<Record<string, Command>> = {
  u: 'undo',
  z: 'undo',
  backspace: 'undo',
  y: 'redo',
  r: 'restart',
  h: 'hint',
  m: 'menu',
  escape: 'menu',
};

export function commandOf(event: KeyboardEvent): Command | undefined {
  const command = COMMAND_KEYS[keyName(event)];
  return command === 'undo' && event.shiftKey ? 'redo' : command;
}
