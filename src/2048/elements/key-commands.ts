import type { Direction } from '../../shared/core/direction.js';
import { directionOf, keyName } from '../../shared/input/key-name.js';
import type { Screen } from '../game-controller.js';
import type { Command, Control } from './commands.js';

/** `ignore` keeps a key from the page without acting on it. */
export type KeyAction = { direction: Direction } | { command: Command } | 'ignore';

/** What a key does on a screen, or nothing if it is not the game's. */
export function actionForKey(
  event: KeyboardEvent,
  screen: Screen,
  controls: readonly Control[],
): KeyAction | undefined {
  const name = keyName(event);
  if (name === 'escape' && screen === 'saves') return { command: 'home' };
  if (screen === 'saves') return undefined;

  const direction = directionOf(event);
  // An arrow pressed just as a card appears must not scroll the page away.
  if (direction) return screen === 'game' ? { direction } : 'ignore';

  const onButton = (event.composedPath()[0] as Element).localName === 'button';
  const closes = name === 'escape' ? screen !== 'rest' : name === 'enter' && !onButton;
  if (closes && screen !== 'game') return { command: 'continue' };
  if (screen === 'rest') return undefined;

  const undoOrRedo = event.shiftKey ? 'redo' : 'undo';
  const command = name === 'u' ? undoOrRedo : name === 'n' || name === 'r' ? 'new' : undefined;
  if (!command || !controls.includes(command)) return undefined;
  return command === 'new' && event.repeat ? 'ignore' : { command };
}
