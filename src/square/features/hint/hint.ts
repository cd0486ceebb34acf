import { html } from 'lit';
import { DIRECTIONS, type Direction } from '../../../shared/core/direction.js';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import { Search, type SearchJob } from '../../../shared/search/search.js';
import { icon, ICONS } from '../../../shared/ui/icons.js';
import { plainText } from '../../../shared/ui/plain-text.js';
import { searchForWin } from '../../engine/find-win.js';
import type { Game } from '../../engine/game.js';
import type { GameHost } from '../../types.js';
import { hintStyles } from './hint.styles.js';
import { HINT_WORDS } from './words.js';

type Host = GameHost<typeof HINT_WORDS>;

const HINT_JOB: SearchJob<Game, Direction[] | null> = {
  workerSource: () => import('../../engine/worker.js?worker-source'),
  // The day's board needs the search anyway, so it is already here.
  loadSearcher: () => Promise.resolve(searchForWin),
};

/** An arrow for the next step of a win, or a word that the search is running or found none. */
export class Hint implements Feature {
  readonly words = HINT_WORDS;
  readonly styles = hintStyles;
  readonly #host: Host;
  readonly #search: Search<Game, Direction[] | null>;
  /** A whole winning line from the start of the level. Hints keep to it, so they never dither. */
  #line?: { game: Game; directions: Direction[] };
  #shown?: { game: Game; direction: Direction | null };

  constructor(host: Host) {
    this.#host = host;
    this.#search = new Search(host, HINT_JOB);
  }

  async show(game: Game): Promise<Direction | null> {
    if (game.status !== 'playing') return null;
    const direction = await (this.#nextOnLine() ?? this.#findStep(game));
    if (direction === undefined || game !== this.#host.model().game) return null;
    const text = this.#host.text();
    this.#shown = { game, direction };
    if (direction) this.#host.dispatch({ type: 'take-help' });
    this.#host.announce(
      direction ? text.get('suggestion', { direction: text.get(direction) }) : text.get('noHint'),
    );
    return direction;
  }

  changed(): void {
    this.#search.keepOnly(this.#host.model().game);
  }

  render(slot: Slot): unknown {
    const shown = this.#shown?.game === this.#host.model().game ? this.#shown : undefined;
    if (slot === 'board' && shown?.direction) {
      return html`<div part="arrow" class=${shown.direction}>${icon(ICONS.up)}</div>`;
    }
    if (slot !== 'remark') return undefined;
    if (this.#search.progress !== undefined) return this.#renderRemark('thinking');
    return shown?.direction === null ? this.#renderRemark('noHint') : undefined;
  }

  #renderRemark(key: 'thinking' | 'noHint'): unknown {
    return html`<p class="caption ${key}" part="advice" aria-hidden="true">
      ${plainText(this.#host.text().get(key))}
    </p>`;
  }

  get #played(): Direction[] {
    return this.#host.model().attempt.history.map(([index]) => DIRECTIONS[index]);
  }

  #nextOnLine(): Direction | undefined {
    const { level, seed, turns } = this.#host.model().game;
    const line = this.#line;
    if (line?.game.level !== level || line.game.seed !== seed) return undefined;
    const followed = this.#played.every((step, turn) => step === line.directions[turn]);
    return followed ? line.directions[turns] : undefined;
  }

  /** `undefined` if the search was stopped. */
  async #findStep(game: Game): Promise<Direction | null | undefined> {
    const played = this.#played;
    const win = await this.#search.ask(game);
    if (win) this.#line = { game, directions: [...played, ...win] };
    return win && win[0];
  }
}
