import { ArcadeError } from '../core/error.js';
import type { LevelProblem } from '../core/level-text.js';
import type { Text } from '../text/text.js';

/** The problem is its `cause`, so that a page and a translation can name the place. */
export function levelError(problem: LevelProblem): ArcadeError {
  return new ArcadeError('bad-level', problem.message, { cause: problem });
}

/** In the player's language. English needs no texts for this, because a problem carries its own. */
export function describeProblem(problem: LevelProblem, text: Text<string>): string {
  const reason = text.get(problem.reason);
  return reason ? `${text.get('place', { ...problem })} ${reason}` : problem.message;
}
