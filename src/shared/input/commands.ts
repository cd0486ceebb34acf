import { keyName } from './key-name.js';

const COMMAND_KEYS: Partial<Record<string, string>> = {
  u: 'undo',
  z: 'undo',
  y: 'redo',
  r: 'restart',
  n: 'restart',
  h: 'hint',
  m: 'menu',
};

/** The control that a letter stands for, in any game that has that control. */
export function commandOf(event: KeyboardEvent): string | undefined {
  const command = COMMAND_KEYS[keyName(event)];
  return command === 'undo' && event.shiftKey ? 'redo' : command;
}
