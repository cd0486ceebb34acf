import type { ArcadeError } from '../core/error.js';
import type { LevelProblem } from '../core/level-text.js';
import { TOO_MUCH_DATA } from '../storage/index.js';
import type { Text, Values } from './text.js';

// English has no texts for errors and problems, because each carries its own.

export function describeProblem(problem: LevelProblem, text: Text<never>): string {
  const reason = text.find(problem.reason);
  return reason ? `${text.find('place', { ...problem }) ?? ''} ${reason}` : problem.message;
}

export function describeError({ code, cause, message }: ArcadeError, text: Text<never>): string {
  if (code === 'bad-level' && cause) return describeProblem(cause as LevelProblem, text);
  if (cause === TOO_MUCH_DATA) return text.find(TOO_MUCH_DATA) ?? message;
  // A cause may say more than the code does.
  const { reason = code } = (cause ?? {}) as { reason?: string };
  return text.find(reason, cause as Values) ?? text.find(code) ?? message;
}
