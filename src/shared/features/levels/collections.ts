import { html } from 'lit';
import type { AnyChange, CommonCommand, Screen } from '../../controller/commands.js';
import type { Collection } from '../../controller/level-controller.js';
import { openButton } from '../../files/open-button.js';
import type { Origin } from '../../source/starting-point.js';
import type { Button } from '../../ui/buttons.js';
import { formatDate, renderRows, type Row } from '../../ui/row-list.js';
import { rowListStyles } from '../../ui/row-list.styles.js';
import { renderSheet } from '../../ui/sheet.js';
import type { Feature, GameHost, OpenCommand, Slot } from '../feature.js';
import { LEVEL_WORDS } from './words.js';

declare module '../../controller/commands.js' {
  interface Screens {
    collections: true;
  }
}

type Command<Levels> =
  CommonCommand | OpenCommand | { type: 'open-collection'; collection: Levels };

interface PageOrigin {
  source: () => { page: { origin: Origin } };
}

type Host<Levels> = GameHost<
  { screen: Screen; collection: Collection },
  Command<Levels>,
  keyof typeof LEVEL_WORDS
> &
  PageOrigin & { store: { levelsOf(collectionId: string): Levels | undefined } };

/** Whether the page has put levels of its own in the place of the built-in ones. */
export function pageHasLevels({ source }: PageOrigin): boolean {
  const { text, src } = source().page.origin;
  return !!(text || src);
}

/** The screen that lists the game's own levels and the collections that were opened before. */
export class Collections<Levels> implements Feature {
  readonly words = LEVEL_WORDS;
  readonly styles = rowListStyles;
  readonly menuGroup = 'games';
  readonly #host: Host<Levels>;
  readonly #ownRows: () => Row[];

  constructor(host: Host<Levels>, ownRows: () => Row[]) {
    this.#host = host;
    this.#ownRows = ownRows;
  }

  changed({ reason }: AnyChange): void {
    if (reason !== 'load' || !this.#host.store.isTooLargeToKeep) return;
    // After the page's listeners, which may change the level and so clear the notice.
    queueMicrotask(() => this.#host.warn(() => this.#host.text().get('notKept')));
  }

  menuItems(): (Button | undefined)[] {
    const command = { type: 'show', screen: 'collections' } as const;
    return [this.#host.offer({ text: 'collections', command })];
  }

  render(slot: Slot): unknown {
    const { dispatch, model, store } = this.#host;
    if (slot !== 'overlay' || model().screen !== 'collections') return undefined;
    const text = this.#host.text();
    const opened = store.collections().map(({ id, title, count, level, playedAt }): Row => {
      return {
        part: 'collection',
        title: title || text.get('untitled'),
        details: [text.get('levelOf', { level, total: count }), formatDate(playedAt, text)],
        isCurrent: id === String(model().collection.id),
        click: () => this.#choose(id),
      };
    });
    return renderSheet(this.#host, {
      name: 'collection-list',
      title: text.get('collections'),
      content: html`${renderRows([...(pageHasLevels(this.#host) ? [] : this.#ownRows()), ...opened])}
        <div class="actions">
          ${openButton(text.get('open'), (data) => dispatch({ type: 'open', data }))}
        </div>`,
    });
  }

  #choose(id: string): void {
    const { dispatch, model, store } = this.#host;
    const collection = id === String(model().collection.id) ? undefined : store.levelsOf(id);
    dispatch(
      collection ? { type: 'open-collection', collection } : { type: 'show', screen: 'game' },
    );
  }
}
