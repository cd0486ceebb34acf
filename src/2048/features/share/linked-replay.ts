import { ignore } from '../../../shared/core/error.js';
import type { Feature } from '../../../shared/features/feature.js';
import type { Host } from '../../types.js';
import { addressWith, readParameter } from './fragment.js';

interface Game2048 {
  readonly share: string | null;
  watch(replay: string): Promise<void>;
}

interface Link {
  name: string;
  replay: string;
  isOnShow?: boolean;
}

/** Plays the replay that the address names, and takes it out of the address when it is closed. */
export class LinkedReplay implements Feature {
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
    if (this.#link?.isOnShow && this.#host.model().screen !== 'replay') this.#forget(this.#link);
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
    this.#link = replay ? { name, replay } : undefined;
    if (this.#link) void this.#play(this.#link);
    // The visitor has gone back.
    else if (name && old?.isOnShow) this.#host.dispatch({ type: 'show', screen: 'game' });
  };

  async #play(link: Link): Promise<void> {
    // The game shows the error of a damaged link, which should not come again with each reload.
    await this.#element.watch(link.replay).catch(ignore);
    link.isOnShow = true;
    this.#host.element.scrollIntoView?.({ block: 'nearest' });
    this.changed();
  }

  #forget({ name, replay }: Link): void {
    this.#link = undefined;
    if (readParameter(name) === replay) history.replaceState(history.state, '', addressWith(name));
  }
}
