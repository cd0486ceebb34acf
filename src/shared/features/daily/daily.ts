import type { AnyChange } from '../../controller/commands.js';
import { textButton } from '../../ui/buttons.js';
import { renderCaption } from '../../ui/caption.js';
import type { Feature, Slot } from '../feature.js';
import { dayTitle, offerToday } from './card.js';
import type { DailyHost } from './model.js';
import { DAILY_WORDS } from './words.js';

const MINUTE_MS = 60_000;

/** Names the day in play, and follows the turn of the day without taking a game from under the player. */
export class Daily implements Feature {
  readonly words = DAILY_WORDS;
  readonly #host: DailyHost;
  #timer = 0;
  #zone = '';
  /** The day on which a game was last loaded. Coming back to the tab replaces that game only on a later day. */
  #chosenOn = '';

  constructor(host: DailyHost) {
    this.#host = host;
  }

  hostConnected(): void {
    addEventListener('visibilitychange', this.#onReturn);
    this.#host.element.requestUpdate();
  }

  hostDisconnected(): void {
    removeEventListener('visibilitychange', this.#onReturn);
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Days turn on a whole minute, and the time to the next is shown in minutes. */
  hostUpdated(): void {
    const { element, model } = this.#host;
    if (this.#timer || !element.isConnected || !model().isDailyPage) return;
    this.#timer = setTimeout(
      () => {
        this.#timer = 0;
        element.requestUpdate();
      },
      MINUTE_MS - (Date.now() % MINUTE_MS),
    );
  }

  changed({ reason }: AnyChange): void {
    const { days, isDailyPage } = this.#host.model();
    if (isDailyPage && reason === 'load') this.#chosenOn = days.today;
    const isNewZone = !!this.#zone && this.#zone !== days.zone;
    this.#zone = days.zone;
    // After the page has heard of this change.
    if (isNewZone) queueMicrotask(() => this.#giveWay());
  }

  render(slot: Slot): unknown {
    const title = slot === 'remark' && this.#host.hasControls() && dayTitle(this.#host);
    if (!title) return undefined;
    const today = offerToday(this.#host);
    return [renderCaption('level-title', title), today && textButton(today)];
  }

  readonly #onReturn = (): void => {
    if (!document.hidden && this.#chosenOn !== this.#host.model().days.today) this.#giveWay();
  };

  #giveWay(): void {
    const { isDailyPage, day, days, isUnderWay } = this.#host.model();
    if (isDailyPage && day && day !== days.today && !isUnderWay)
      this.#host.dispatch({ type: 'open-day', day: days.today, byPlayer: false });
  }
}
