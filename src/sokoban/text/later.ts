import { FullText } from '../../shared/full-text.js';
import later from './en-later.js';
import type { GameText } from './index.js';

const completed = new WeakMap<GameText, GameText>();

/** The same text, with English for the parts that load on first use wherever it has none. */
export function withLaterText(text: GameText): GameText {
  const whole = completed.get(text) ?? new FullText(text.locale, { ...later, ...text.messages });
  completed.set(text, whole);
  return whole;
}
