import type { Direction } from '../core/direction.js';

const DIRECTION_KEYS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
};

const LAST_LATIN_LETTER = '\u024f';

/** Arrows, and WASD by position, so that they form the same cross on every layout. */
export function directionOf({ key, code }: KeyboardEvent): Direction | undefined {
  // On-screen keyboards report no position.
  return DIRECTION_KEYS[key] ?? DIRECTION_KEYS[code || `Key${key.toUpperCase()}`];
}

/** The key's label in lower case, or the letter at its position if the label is not Latin. */
export function keyName({ key, code }: KeyboardEvent): string {
  const byPosition = key > LAST_LATIN_LETTER && code.startsWith('Key');
  return (byPosition ? code.slice(3) : key).toLowerCase();
}
