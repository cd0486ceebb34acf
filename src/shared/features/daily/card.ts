// What a day's game adds to the cards and captions of its game.
import { minutesToNextDay } from '../../core/day.js';
import type { Button } from '../../ui/buttons.js';
import type { Card } from '../../ui/card.js';
import { formatDay, type DailyHost } from './model.js';

/** Empty for any other game. */
export function dayTitle({ model, text }: DailyHost): string {
  const { day, state } = model();
  if (!day) return '';
  const count = state.attempt ?? 1;
  const title = text().get('dailyOf', { date: formatDay(day, text()) });
  return count > 1 ? `${title} · ${text().get('practiceTry', { count })}` : title;
}

/** The button for today's game, on a daily page while an earlier day's game is in play. */
export function offerToday({ model, offer }: DailyHost): Button | undefined {
  const { isDailyPage, day, days } = model();
  if (!isDailyPage || !day || day >= days.today) return undefined;
  return offer({ text: 'daily', command: { type: 'open-day', day: days.today, byPlayer: true } });
}

function timeToNext({ model, text }: DailyHost): string {
  const left = minutesToNextDay(model().days.zone);
  const amount = (unit: string, count: number) =>
    count.toLocaleString(text().locale, { style: 'unit', unit });
  const hours = left >= 60 ? [amount('hour', Math.floor(left / 60))] : [];
  return text().get('nextGame', { time: [...hours, amount('minute', left % 60)].join(' ') });
}

/** The streak, or that this try was practice, and the time to the next game. */
export function dayNote(host: DailyHost): Card['note'] {
  const [{ day, days, state, isDailyPage }, text] = [host.model(), host.text()];
  if (!day) return undefined;
  const count = state.attempt ?? 1;
  const facts = [
    count > 1 && text.get('practiceTry', { count }),
    text.get('streak', { count: state.streak }),
    isDailyPage && day >= days.today && timeToNext(host),
  ];
  return { part: 'streak', text: facts.filter(Boolean).join(' · ') };
}

export function offerCalendar({ model, offer, hasControls }: DailyHost): Button | undefined {
  return model().isDailyPage && hasControls()
    ? offer({ text: 'calendar', screen: 'calendar' })
    : undefined;
}
