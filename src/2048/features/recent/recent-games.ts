import { html, nothing } from 'lit';
import { ignore } from '../../../shared/core/error.js';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import type { SavedGame } from '../../../shared/storage/index.js';
import { iconButton, textButton, type Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import { formatDate, renderRows, type Row } from '../../../shared/ui/row-list.js';
import { rowListStyles } from '../../../shared/ui/row-list.styles.js';
import { renderSheet } from '../../../shared/ui/sheet.js';
import { encodeReplay } from '../../engine/encode-replay.js';
import type { Session } from '../../session.js';
import type { GameHost } from '../../types.js';
import { boardPicture } from '../../views/board-picture.js';
import { boardPictureStyles } from '../../views/board-picture.styles.js';
import type { TileLooks } from '../../views/tile.js';
import { offerReview } from '../review/offer-review.js';
import { RECENT_WORDS } from './words.js';

type Host = GameHost<typeof RECENT_WORDS>;

declare module '../../../shared/controller/commands.js' {
  interface Screens {
    recent: true;
  }
}

const PAGE_SIZE = 30;

interface Game2048 {
  readonly tiles: TileLooks | null;
  watch(replay: string): Promise<void>;
}

/** The player's other games: an unfinished one to go on with, and a finished one to watch or review. */
export class RecentGames implements Feature {
  readonly words = RECENT_WORDS;
  readonly styles = [rowListStyles, boardPictureStyles];
  readonly screen = 'recent';
  readonly menuGroup = 'games';
  readonly #host: Host;
  readonly #element: Game2048;
  #shownCount = PAGE_SIZE;

  constructor(host: Host, element: Game2048) {
    this.#host = host;
    this.#element = element;
  }

  changed(): void {
    const staysInList = ['recent', 'replay', 'review'].includes(this.#host.model().screen);
    if (!staysInList) this.#shownCount = PAGE_SIZE;
  }

  menuItems(): (Button | undefined)[] {
    return [this.#host.offer({ text: 'recent', control: 'menu', screen: this.screen })];
  }

  render(slot: Slot): unknown {
    if (slot !== 'overlay' || !this.#isOpen) return undefined;
    const [text, games] = [this.#host.text(), this.#games];
    const shown = games.slice(0, this.#shownCount);
    const more = { label: text.get('more'), part: 'more', click: () => this.#showMore() };
    return renderSheet(this.#host, {
      name: 'recent-games',
      title: text.get('recent'),
      tabs: this.#host.menuItems('games'),
      content: games.length
        ? html`${renderRows(shown.map((saved) => this.#rowOf(saved)))}
          ${shown.length < games.length ? html`<div class="actions">${textButton(more)}</div>` : nothing}`
        : html`<p class="explanation" part="card-text">${text.get('noRecent')}</p>`,
    });
  }

  get #isOpen(): boolean {
    return this.#host.model().screen === 'recent';
  }

  /** The games that the page's rules allow, newest first. */
  get #games(): SavedGame<Session>[] {
    return this.#host.store.games().filter((saved) => this.#host.source().allows(saved));
  }

  /** Another tab may have played on since the list was drawn. */
  #resume(id: string): void {
    const playthrough = this.#games.find((saved) => saved.id === id);
    if (playthrough) this.#host.dispatch({ type: 'resume', playthrough });
  }

  #rowOf({ id, playedAt, game: session }: SavedGame<Session>): Row {
    const { game, ending } = session;
    const text = this.#host.text();
    const { width, height, score } = game;
    const over = game.over || !!ending;
    const watch = () => this.#element.watch(encodeReplay(game)).catch(ignore);
    const extra = over
      ? offerReview(this.#host, session)
      : this.#host.offer({ text: 'watch', click: watch });
    return {
      part: 'recent-item',
      picture: boardPicture(game, this.#element.tiles, 'recent-picture'),
      title: text.get('saveDetails', { width, height, score }),
      details: [over ? text.get('watchFinished') : '', formatDate(playedAt, text)],
      click: over ? watch : () => this.#resume(id),
      extra: extra && iconButton(over ? ICONS.chart : ICONS.watch, extra),
    };
  }

  /** The first new row takes the focus, since the button may go. */
  #showMore(): void {
    const { element } = this.#host;
    const firstNew = this.#shownCount;
    this.#shownCount += PAGE_SIZE;
    element.requestUpdate();
    this.#host.drawNow();
    element.renderRoot.querySelectorAll<HTMLElement>('[part~=recent-item]')[firstNew]?.focus();
  }
}
