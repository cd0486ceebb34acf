import { isDaily } from '../../play.js';
import type { Host } from '../../types.js';

const DAY = { month: 'long', day: 'numeric', timeZone: 'UTC' } as const;

/** What to call the day's board, whose own title is only its date. Empty for any other level. */
export function dailyTitle({ model, text }: Host): string {
  const { level } = model().game;
  if (!isDaily(level)) return '';
  const date = new Date(level.title).toLocaleDateString(text().locale, DAY);
  return text().get('dailyOf', { date });
}
