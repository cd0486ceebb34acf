import { isDay } from '../../../shared/core/day.js';
import { ignore } from '../../../shared/core/error.js';
import { formatDay } from '../../../shared/features/daily/model.js';
import type { DAILY_WORDS } from '../../../shared/features/daily/words.js';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import { addressWithout, readParameter } from '../../../shared/features/share/fragment.js';
import { renderCard } from '../../../shared/ui/card.js';
import { verifyReplay } from '../../engine/verify-replay.js';
import type { GameHost } from '../../types.js';
import { LINK_WORDS } from './words.js';

type Host = GameHost<typeof LINK_WORDS & typeof DAILY_WORDS>;

declare module '../../../shared/controller/commands.js' {
  interface Screens {
    invitation: true;
  }
}

interface Game2048 {
  readonly share: string | null;
  watch(replay: string): Promise<void>;
}

interface Link {
  name: string;
  replay: string;
  /** The day whose game the replay would spoil. */
  spoils?: string;
  isOnShow?: boolean;
}

/** Plays the replay that the address names, and takes it out of the address when it is closed. */
export class LinkedReplay implements Feature {
  readonly words = LINK_WORDS;
  readonly #host: Host;
  readonly #element: Game2048;
  /** The `share` that the address was last read for. */
  #name = '';
  #link?: Link;

  constructor(host: Host, element: Game2048) {
    this.#host = host;
    this.#element = element;
  }

  hostConnected(): void {
    this.#host.element.requestUpdate();
  }

  hostDisconnected(): void {
    this.#listenFor('');
  }

  hostUpdated(): void {
    const name = (this.#host.element.isConnected && this.#element.share) || '';
    if (name === this.#name) return;
    this.#listenFor(name);
    this.#follow();
  }

  changed(): void {
    const isOpen = ['replay', 'invitation'].includes(this.#host.model().screen);
    if (this.#link?.isOnShow && !isOpen) this.#forget(this.#link);
  }

  render(slot: Slot): unknown {
    const [{ offer, model }, text, link] = [this.#host, this.#host.text(), this.#link];
    if (slot !== 'overlay' || model().screen !== 'invitation' || !link?.spoils) return undefined;
    const [day] = [link.spoils, model().days.today].sort();
    return renderCard({
      name: 'invitation',
      title: text.get('dailyOf', { date: formatDay(link.spoils, text) }),
      summary: text.get('invitation'),
      buttons: [
        offer({
          text: 'play',
          command: {
            type: 'open-day',
            day: model().isDailyPage ? day : link.spoils,
            byPlayer: true,
          },
        }),
        offer({ text: 'watch', click: () => this.#element.watch(link.replay).catch(ignore) }),
      ],
    });
  }

  /** The day of a replay, if the page offers that day's game and the visitor has not finished it. */
  #daySpoiltBy(replay: string): string | undefined {
    const { days, isDailyPage, options } = this.#host.model();
    if (this.#host.element.readOnly || !(isDailyPage || isDay(options.seed))) return undefined;
    try {
      const { seed } = verifyReplay(replay);
      const isOffered = isDay(seed) && (isDailyPage || seed === options.seed);
      return isOffered && !days.resultOn(seed) ? seed : undefined;
    } catch {
      // Playing it tells what is wrong.
      return undefined;
    }
  }

  #listenFor(name: string): void {
    this.#name = name;
    if (name) addEventListener('hashchange', this.#follow);
    else removeEventListener('hashchange', this.#follow);
  }

  readonly #follow = (): void => {
    const [name, old] = [this.#name, this.#link];
    const replay = name && readParameter(name);
    if (replay === old?.replay) return;
    this.#link = replay ? { name, replay, spoils: this.#daySpoiltBy(replay) } : undefined;
    if (this.#link) void this.#play(this.#link);
    // The visitor has gone back.
    else if (old?.isOnShow && (name || old.spoils))
      this.#host.dispatch({ type: 'show', screen: 'game' });
  };

  async #play(link: Link): Promise<void> {
    // The game shows the error of a damaged link, which should not come again with each reload.
    if (!link.spoils) await this.#element.watch(link.replay).catch(ignore);
    else
      await Promise.resolve().then(() =>
        this.#host.dispatch({ type: 'show', screen: 'invitation' }),
      );
    link.isOnShow = true;
    this.#host.element.scrollIntoView?.({ block: 'nearest' });
    this.changed();
  }

  #forget({ name, replay }: Link): void {
    this.#link = undefined;
    if (readParameter(name) === replay)
      history.replaceState(history.state, '', addressWithout(name));
  }
}
