import { keyName } from '../../shared/input/key-name.js';
import type { Command, Control } from './commands.js';

type KeyCommand = Command & Control;

const LETTERS: Partial<Record<string, KeyCommand>> = { n: 'new', r: 'new', u: 'undo', h: 'hint' };

/** The command of a letter key. */
export function commandOf(event: KeyboardEvent): KeyCommand | undefined {
  const command = LETTERS[keyName(event)];
  return command === 'undo' && event.shiftKey ? 'redo' : command;
}
