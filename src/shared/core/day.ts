// Calendar days, each named as in 2026-12-31.

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;
const formats = new Map<string, Intl.DateTimeFormat>();

const utcDay = (time: number) => new Date(time).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0 && utcDay(Date.parse(text)) === text;

export const addDays = (day: string, count: number): string =>
  utcDay(Date.parse(day) + count * DAY_MS);

/** `zone` is an IANA name, `UTC` or `local`. A wrong one throws a `RangeError`. */
export function dayIn(zone: string, time = Date.now()): string {
  // These two need no `Intl`, which is slow to start. Nor may a traveller's own zone be remembered.
  if (zone === 'UTC') return utcDay(time);
  if (zone === 'local') return utcDay(time - new Date(time).getTimezoneOffset() * MINUTE_MS);
  const format =
    formats.get(zone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone: zone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  formats.set(zone, format);
  const parts = Object.fromEntries(
    format.formatToParts(time).map(({ type, value }) => [type, value]),
  );
  return `${parts.year}-${parts.month}-${parts.day}`;
}

/** Found by halving, since a day on which the clocks change has 23 or 25 hours, and may have no midnight. */
export function minutesToNextDay(zone: string): number {
  const now = Date.now();
  const today = dayIn(zone, now);
  let [early, late] = [0, 26 * 60];
  while (late - early > 1) {
    const middle = (early + late) >> 1;
    if (dayIn(zone, now + middle * MINUTE_MS) > today) late = middle;
    else early = middle;
  }
  return late;
}
