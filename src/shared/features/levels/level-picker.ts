import { html, nothing, type TemplateResult } from 'lit';
import type { AnyChange, CommonCommand, Screen } from '../../controller/commands.js';
import type { Collection } from '../../controller/level-controller.js';
import type { LevelProblem } from '../../core/level-text.js';
import { openButton } from '../../files/open-button.js';
import { directionOf, keyTarget } from '../../input/key-name.js';
import { describeProblem } from '../../text/errors.js';
import { iconButton, textButton, type Button } from '../../ui/buttons.js';
import { icon, ICONS } from '../../ui/icons.js';
import { plainText } from '../../ui/plain-text.js';
import { progressBar } from '../../ui/progress-bar.js';
import { progressStyles } from '../../ui/progress-bar.styles.js';
import { formatDate, renderRows, type Row } from '../../ui/row-list.js';
import { rowListStyles } from '../../ui/row-list.styles.js';
import { renderSheet } from '../../ui/sheet.js';
import type { Feature, GameHost, OpenCommand, Slot } from '../feature.js';
import { sortGames, type LevelGame } from './level-games.js';
import { levelPickerStyles } from './level-picker.styles.js';
import { LEVEL_WORDS } from './words.js';

declare module '../../controller/commands.js' {
  interface Screens {
    levels: true;
  }
}

/** A file can hold thousands of levels. */
const PAGE_SIZE = 60;
const MAX_PROBLEMS_SHOWN = 100;

type Command = CommonCommand | OpenCommand | { type: 'choose-level'; index: number };
type Host = GameHost<{ screen: Screen; collection: Collection }, Command, keyof typeof LEVEL_WORDS>;

/** A game's levels. `index` and `current` count from 0. */
export interface LevelList {
  levels: readonly { title: string }[];
  current: number;
  /** The stored games on these levels, newest first, without the one in play. */
  games: readonly LevelGame[];
  /** The fewest moves, if it has been solved. */
  best(index: number): number | undefined;
  /** The word for a level that cannot be chosen yet, or nothing for one that can. */
  lock?(index: number): string | undefined;
  /** The words for a level that was finished only with help, or nothing for any other. */
  helped?(index: number): string | undefined;
  picture(index: number): unknown;
}

/** The levels as small pictures with their bests, those left out, and the way to open a file. */
export class LevelPicker implements Feature {
  readonly words = LEVEL_WORDS;
  readonly styles = [rowListStyles, progressStyles, levelPickerStyles];
  readonly screen = 'levels';
  readonly menuGroup = 'play';
  readonly #host: Host;
  readonly #list: () => LevelList;
  /** The page that the player has turned to, during this visit. */
  #page?: number;
  #wasOpen = false;

  constructor(host: Host, list: () => LevelList) {
    this.#host = host;
    this.#list = list;
  }

  changed({ reason }: AnyChange): void {
    const { problems } = this.#host.model().collection;
    if (!this.#isOpen) this.#page = undefined;
    // After the page's listeners, which may change the level and so clear the notice.
    if (reason === 'load' && problems.length) queueMicrotask(() => this.#warnOf(problems));
  }

  /** The picker opens at the level in play. */
  hostUpdated(): void {
    const isNew = this.#isOpen && !this.#wasOpen;
    this.#wasOpen = this.#isOpen;
    const { renderRoot } = this.#host.element;
    const current = isNew && renderRoot.querySelector<HTMLElement>('.levels [aria-current=true]');
    const list = current && current.offsetParent;
    if (list) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }

  menuItems(): (Button | undefined)[] {
    return [this.#host.offer({ text: 'levels', icon: ICONS.levels, screen: this.screen })];
  }

  /** The arrows walk the list. */
  onKey(event: KeyboardEvent): boolean | undefined {
    const direction = this.#isOpen && directionOf(event);
    const grid = direction && this.#host.element.renderRoot.querySelector('.levels');
    if (!direction || !grid) return undefined;
    const buttons = [...grid.querySelectorAll('button')];
    const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    const right = this.#host.text().direction === 'rtl' ? -1 : 1;
    const step = { up: -columns, right, down: columns, left: -right }[direction];
    const focused = buttons.findIndex((button) => button === keyTarget(event));
    const current = buttons.findIndex(({ ariaCurrent }) => ariaCurrent === 'true');
    buttons[focused < 0 ? Math.max(0, current) : focused + step]?.focus();
    return true;
  }

  render(slot: Slot): unknown {
    if (slot !== 'overlay' || !this.#isOpen) return undefined;
    const { dispatch } = this.#host;
    const [text, list] = [this.#host.text(), this.#list()];
    const total = list.levels.length;
    const count = list.levels.filter((_, index) => list.best(index) !== undefined).length;
    const progress = text.get('progress', { count, total });
    const pages = Math.ceil(total / PAGE_SIZE);
    const page = Math.min(pages - 1, this.#page ?? Math.floor(list.current / PAGE_SIZE));
    const first = page * PAGE_SIZE;
    const shown = list.levels.slice(first, first + PAGE_SIZE);
    const { underWay, others } = sortGames(list.games, list.current);
    const level = (index: number) => this.#renderLevel(list, index, underWay.has(index));
    const collections = () => dispatch({ type: 'show', screen: 'collections' });
    return renderSheet(this.#host, {
      name: 'level-picker',
      title: text.get('levels'),
      tools: pages > 1 ? this.#renderPaging(page, pages) : nothing,
      content: html`${progressBar(progress, count / total)}
        <p class="tally" part="card-text">${plainText(progress)}</p>
        <div class="levels">${shown.map((_, at) => level(first + at))}</div>
        ${this.#renderOtherGames(list, others)}
        ${this.#renderProblems(this.#host.model().collection.problems)}
        <div class="actions">
          ${textButton({ label: text.get('collections'), part: 'collections', click: collections })}
          ${openButton(text.get('open'), (data) => dispatch({ type: 'open', data }))}
        </div>`,
    });
  }

  get #isOpen(): boolean {
    return this.#host.model().screen === 'levels';
  }

  #warnOf(problems: readonly LevelProblem[]): void {
    this.#host.warn(() => {
      const text = this.#host.text();
      const opened = text.get('partlyOpened', { count: problems.length });
      return `${opened} ${describeProblem(problems[0], text)}`;
    });
  }

  #renderPaging(page: number, pages: number): unknown {
    const turn = (path: string, part: 'earlier' | 'later', to: number) =>
      iconButton(path, {
        label: this.#host.text().get(`${part}Levels`),
        part,
        spent: to < 0 || to >= pages,
        click: () => {
          this.#page = to;
          this.#host.element.requestUpdate();
        },
      });
    return [turn(ICONS.back, 'earlier', page - 1), turn(ICONS.onward, 'later', page + 1)];
  }

  #renderLevel(list: LevelList, index: number, isUnderWay: boolean): TemplateResult {
    const text = this.#host.text();
    const number = text.number(index + 1);
    const [best, lock] = [list.best(index), isUnderWay ? undefined : list.lock?.(index)];
    const solved = best !== undefined;
    const helped = solved ? undefined : list.helped?.(index);
    const parts = [solved && 'solved', helped && 'helped', isUnderWay && 'under-way'];
    const label = [
      `${text.get('level')} ${number}`,
      list.levels[index].title,
      solved && `${text.get('solved')}, ${text.get('best')} ${text.number(best)}`,
      helped,
      isUnderWay && text.get('underWay'),
      lock,
    ]
      .filter(Boolean)
      .join(', ');
    return html`<button
      type="button"
      part=${['button level-button', ...parts].filter(Boolean).join(' ')}
      aria-label=${label}
      title=${label}
      aria-current=${index === list.current}
      ?disabled=${lock !== undefined}
      @click=${() => this.#host.dispatch({ type: 'choose-level', index })}
    >
      ${list.picture(index)}${plainText(number)}<small
        data-best=${solved ? text.number(best) : nothing}
        >${lock ? icon(ICONS.locked) : helped && icon(ICONS.hint)}</small
      >
    </button>`;
  }

  #renderOtherGames(list: LevelList, games: LevelGame[]): unknown {
    const text = this.#host.text();
    const rows = games.map(({ choose, index, moves, playedAt }): Row => {
      return {
        part: 'other-game',
        picture: list.picture(index),
        title: `${text.get('level')} ${text.number(index + 1)}`,
        details: [text.get('movesMade', { count: moves }), formatDate(playedAt, text)],
        click: choose,
      };
    });
    if (!rows.length) return nothing;
    return html`<h3>${text.get('otherGames')}</h3>
      ${renderRows(rows)}`;
  }

  #renderProblems(problems: readonly LevelProblem[]): unknown {
    if (!problems.length) return nothing;
    const text = this.#host.text();
    const shown = problems.slice(0, MAX_PROBLEMS_SHOWN);
    return html`<h3>${text.get('leftOut', { count: problems.length })}</h3>
      <ul class="problems">
        ${shown.map((problem) => html`<li>${describeProblem(problem, text)}</li>`)}
      </ul>`;
  }
}
