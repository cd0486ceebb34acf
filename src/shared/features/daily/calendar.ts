import { html, type TemplateResult } from 'lit';
import { addDays } from '../../core/day.js';
import { iconButton, type Button } from '../../ui/buttons.js';
import { ICONS } from '../../ui/icons.js';
import { plainText } from '../../ui/plain-text.js';
import { renderSheet } from '../../ui/sheet.js';
import type { Feature, Slot } from '../feature.js';
import { calendarStyles } from './calendar.styles.js';
import { formatDay, type DailyHost } from './model.js';

declare module '../../controller/commands.js' {
  interface Screens {
    calendar: true;
  }
}

const A_MONDAY = '2024-01-01';
const firstOfMonth = (day: string) => `${day.slice(0, 8)}01`;

/** A month of daily games with their results. A press on a day opens its game. */
export class Calendar implements Feature {
  readonly styles = calendarStyles;
  readonly menuGroup = 'games';
  readonly #host: DailyHost;
  readonly #isOffered: () => boolean;
  /** The first day of the month that the player has turned to, during this visit. */
  #month?: string;

  constructor(host: DailyHost, isOffered = () => host.model().isDailyPage) {
    this.#host = host;
    this.#isOffered = isOffered;
  }

  changed(): void {
    if (this.#host.model().screen !== 'calendar') this.#month = undefined;
  }

  menuItems(): (Button | undefined)[] {
    return this.#isOffered()
      ? [this.#host.offer({ text: 'calendar', control: 'menu', screen: 'calendar' })]
      : [];
  }

  render(slot: Slot): unknown {
    const [{ screen, days, day }, text] = [this.#host.model(), this.#host.text()];
    if (slot !== 'overlay' || screen !== 'calendar') return undefined;
    const month = this.#month ?? firstOfMonth(day ?? days.today);
    const dates = Array.from({ length: 31 }, (_, at) => addDays(month, at)).filter(
      (each) => firstOfMonth(each) === month,
    );
    const weekdays = Array.from({ length: 7 }, (_, at) =>
      formatDay(addDays(A_MONDAY, at), text, { weekday: 'narrow' }),
    );
    return renderSheet(this.#host, {
      name: 'calendar-screen',
      title: text.get('calendar'),
      tabs: this.#host.menuItems('games'),
      content: html`<div class="month">
          ${this.#renderTurn('earlier', ICONS.back, firstOfMonth(addDays(month, -1)))}
          <h3 aria-live="polite">
            ${plainText(formatDay(month, text, { month: 'long', year: 'numeric' }))}
          </h3>
          ${this.#renderTurn('later', ICONS.onward, firstOfMonth(addDays(month, 31)))}
        </div>
        <div class="days" .style=${`--_first:${new Date(month).getUTCDay() || 7}`}>
          ${weekdays.map((name) => html`<small aria-hidden="true">${name}</small>`)}
          ${dates.map((date) => this.#renderDay(date))}
        </div>
        <p class="explanation" part="card-text streak">
          ${plainText(text.get('streak', { count: days.streak }))}
        </p>`,
    });
  }

  #renderTurn(part: 'earlier' | 'later', icon: string, month: string): TemplateResult {
    return iconButton(icon, {
      label: this.#host.text().get(`${part}Month`),
      part,
      spent: month > this.#host.model().days.today,
      click: () => {
        this.#month = month;
        this.#host.element.requestUpdate();
      },
    });
  }

  #renderDay(date: string): TemplateResult {
    const [{ days, day }, text] = [this.#host.model(), this.#host.text()];
    const [score, isBegun] = [days.resultOn(date)?.score, days.triesOn(date).length > 0];
    const outcome =
      score === undefined ? isBegun && text.get('dayBegun') : text.get('dayResult', { score });
    const label = [formatDay(date, text), outcome].filter(Boolean).join(', ');
    const look = days.counts(date) ? 'counted' : isBegun ? 'played' : '';
    const canOpen = date === days.today || (date < days.today && this.#host.shows('menu'));
    const short = score?.toLocaleString('en', { notation: 'compact' }) ?? (isBegun ? '…' : '');
    return html`<button
      type="button"
      class=${date > days.today ? 'future' : ''}
      part="button calendar-day ${look}"
      aria-label=${label}
      title=${label}
      aria-current=${date === day}
      ?disabled=${!canOpen}
      @click=${() => this.#host.dispatch({ type: 'open-day', day: date, byPlayer: true })}
    >
      ${plainText(text.number(Number(date.slice(8))))}<small data-result=${short}></small>
    </button>`;
  }
}
