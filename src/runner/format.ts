import { formatSeconds } from '../shared/text/format-seconds.js';
import { STEPS_PER_SECOND } from './engine/physics.js';
import type { GameText } from './text/en.js';

/** The `{value}` of a text with a percentage. */
export const percentOf = (share: number) => ({ value: Math.floor(share * 100) });

export function timeOf(steps: number, text: GameText): string {
  return formatSeconds(Math.floor(steps / STEPS_PER_SECOND), text);
}
