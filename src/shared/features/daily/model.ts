import type { CommonCommand, Screen } from '../../controller/commands.js';
import type { Days, OpenDay } from '../../controller/days.js';
import type { Text } from '../../text/text.js';
import type { GameHost } from '../feature.js';
import type { DAILY_WORDS } from './words.js';

/** What the daily game needs of a controller. */
export interface DailyModel {
  screen: Screen;
  days: Days;
  /** Whether the page asks for each day's game. */
  isDailyPage: boolean;
  /** The day of the game in play, if it is a day's game. */
  day: string | undefined;
  /** Whether the game in play has had a move, and has not ended. */
  isUnderWay: boolean;
  state: { attempt: number | null; streak: number };
}

export type DailyHost = GameHost<
  DailyModel,
  CommonCommand | OpenDay,
  keyof typeof DAILY_WORDS,
  'menu'
>;

export function formatDay(
  day: string,
  { locale }: Text<never>,
  parts: Intl.DateTimeFormatOptions = { month: 'long', day: 'numeric' },
): string {
  return new Date(day).toLocaleDateString(locale, {
    ...parts,
    calendar: 'gregory',
    timeZone: 'UTC',
  });
}
