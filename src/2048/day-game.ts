// What makes a game of 2048 a day's game.
import { isDay } from '../shared/core/day.js';
import { bestIdOf, endReasonOf } from './limits.js';
import { isDayPage, type Options } from './options.js';
import { hasMoves, type Session } from './session.js';

/** Names the rules under which a page's days are recorded. Stored keys hold it. */
export function dayRulesOf(options: Options): string {
  return `:${bestIdOf({ ...options, game: { ...options.pageSize, fourChance: options.fourChance } })}`;
}

/** The day of a game that was dealt from a date under the page's own rules. */
export function dayOf(session: Session, options: Options): string | undefined {
  const { game, isBranch } = session;
  const isDealt = isDayPage(options) && !game.fromSave && !isBranch && isDay(game.seed);
  const hasRules = isDealt && `:${bestIdOf(session)}` === dayRulesOf(options);
  return hasRules ? game.seed : undefined;
}

export const isUnderWay = (session: Session): boolean => hasMoves(session) && !endReasonOf(session);
