import { html } from 'lit';
import { boolean } from 'valibot';
import type { AnyChange, CommonCommand, Screen } from '../../controller/commands.js';
import type { Collection } from '../../controller/level-controller.js';
import { openButton } from '../../files/open-button.js';
import type { Origin } from '../../source/starting-point.js';
import { choiceKind, choose } from '../../storage/index.js';
import { iconButton, type Button } from '../../ui/buttons.js';
import { ICONS } from '../../ui/icons.js';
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

type Listed = ReturnType<Host<unknown>['store']['collections']>[number];

/** A collection that the player has taken off the list. Its progress stays, and opening it lists it again. */
const REMOVED = choiceKind('removed', 1, { isRemoved: boolean() });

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
  readonly #isListed: (listed: Listed) => boolean;
  readonly #removed;
  /** These stay in the list until it closes, so that they can be restored. */
  readonly #justRemoved = new Set<string>();

  constructor(
    host: Host<Levels>,
    ownRows: () => Row[],
    isListed: (listed: Listed) => boolean = () => true,
  ) {
    this.#isListed = isListed;
    this.#host = host;
    this.#ownRows = ownRows;
    this.#removed = host.store.table(REMOVED);
  }

  changed({ reason }: AnyChange): void {
    const { screen, collection } = this.#host.model();
    if (screen !== 'collections') this.#justRemoved.clear();
    if (reason === 'load' && this.#isRemoved(String(collection.id)))
      this.#toggle(String(collection.id));
    if (reason !== 'load' || !this.#host.store.isTooLargeToKeep) return;
    // After the page's listeners, which may change the level and so clear the notice.
    queueMicrotask(() => this.#host.warn(() => this.#host.text().get('notKept')));
  }

  menuItems(): (Button | undefined)[] {
    return [this.#host.offer({ text: 'collections', screen: 'collections' })];
  }

  render(slot: Slot): unknown {
    const { dispatch, model, store } = this.#host;
    if (slot !== 'overlay' || model().screen !== 'collections') return undefined;
    const text = this.#host.text();
    const opened = store
      .collections()
      .filter(this.#isListed)
      .filter(({ id }) => !this.#isRemoved(id) || this.#justRemoved.has(id))
      .map((listed) => this.#rowOf(listed));
    return renderSheet(this.#host, {
      name: 'collection-list',
      title: text.get('collections'),
      tabs: this.#host.menuItems('games'),
      content: html`${renderRows([...(pageHasLevels(this.#host) ? [] : this.#ownRows()), ...opened])}
        <div class="actions">
          ${openButton(text.get('open'), (data) => dispatch({ type: 'open', data }))}
        </div>`,
    });
  }

  #rowOf({ id, title: name, count, level, playedAt }: Listed): Row {
    const [text, isRemoved] = [this.#host.text(), this.#isRemoved(id)];
    const title = name || text.get('untitled');
    return {
      part: 'collection',
      title,
      details: [text.get('levelOf', { level, total: count }), formatDate(playedAt, text)],
      isCurrent: id === String(this.#host.model().collection.id),
      isRemoved,
      click: () => this.#choose(id),
      extra: iconButton(isRemoved ? ICONS.undo : ICONS.delete, {
        label: text.get(isRemoved ? 'restoreCollection' : 'removeCollection', { name: title }),
        part: 'delete',
        taps: 'once',
        click: () => this.#toggle(id),
      }),
    };
  }

  #isRemoved(id: string): boolean {
    return !!this.#removed.get(id)?.isRemoved;
  }

  #toggle(id: string): void {
    choose(this.#removed, id, { isRemoved: !this.#isRemoved(id) });
    this.#justRemoved.add(id);
    this.#host.element.requestUpdate();
  }

  #choose(id: string): void {
    const { dispatch, model, store } = this.#host;
    const collection = id === String(model().collection.id) ? undefined : store.levelsOf(id);
    dispatch(
      collection ? { type: 'open-collection', collection } : { type: 'show', screen: 'game' },
    );
  }
}
