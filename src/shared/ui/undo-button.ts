import { ICONS } from './icons.js';
import type { StatusButton } from './status-bar.js';

/** Undo looks and reads differently when it would bring back another game, and not take back a move. */
export function undoButton(
  canUndo: boolean,
  bringsBack: boolean,
): StatusButton<{ type: 'undo' }, 'undo' | 'bringBack'> {
  return {
    text: bringsBack ? 'bringBack' : 'undo',
    icon: bringsBack ? ICONS.history : ICONS.undo,
    part: 'undo',
    command: { type: 'undo' },
    disabled: !canUndo,
  };
}
