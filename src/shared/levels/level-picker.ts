import { html, nothing, type TemplateResult } from 'lit';
import type { Context } from '../context.js';
import type { LevelProblem } from '../core/level-text.js';
import { openButton } from '../files/open-button.js';
import { directionOf } from '../input/key-name.js';
import { addStyles } from '../ui/add-styles.js';
import { iconButton } from '../ui/buttons.js';
import { BACK_ICON, ONWARD_ICON } from '../ui/icons.js';
import { ProgressBar, progressStyles } from '../ui/progress-bar.js';
import { renderSheet } from '../ui/sheet.js';
import { describeProblem } from './problems.js';
import { levelPickerStyles } from './level-picker.styles.js';

/** A file can hold thousands of levels. */
const PAGE_SIZE = 60;
const MAX_PROBLEMS_SHOWN = 100;

/** A game's levels. `index` and `current` count from 0. */
export interface LevelList {
  levels: readonly { title: string }[];
  problems: readonly LevelProblem[];
  current: number;
  /** The fewest moves, if it has been solved. */
  best(index: number): number | undefined;
  isLocked?(index: number): boolean;
  picture(index: number): unknown;
  choose(index: number): void;
}

/** The levels as small pictures with their bests, those left out, and the way to open a file. */
export class LevelPicker {
  readonly #context: Context;
  readonly #progress = new ProgressBar();
  #page?: number;

  constructor(context: Context) {
    this.#context = context;
    addStyles(context.element, progressStyles, levelPickerStyles);
  }

  render(list: LevelList): TemplateResult {
    const context = this.#context;
    const { text } = context;
    const total = list.levels.length;
    const count = list.levels.filter((_, index) => list.best(index) !== undefined).length;
    const progress = text.get('progress', { count, total });
    const pages = Math.ceil(total / PAGE_SIZE);
    const page = Math.min(pages - 1, this.#page ?? Math.floor(list.current / PAGE_SIZE));
    const turn = (path: string, part: 'earlier' | 'later', to: number) =>
      iconButton(path, {
        label: text.get(`${part}Levels`),
        part,
        disabled: to < 0 || to >= pages,
        click: () => {
          this.#page = to;
          context.element.requestUpdate();
        },
      });
    const first = page * PAGE_SIZE;
    const shown = list.levels.slice(first, first + PAGE_SIZE);
    return renderSheet(context, {
      name: 'level-picker',
      title: text.get('levels'),
      tools:
        pages > 1
          ? [turn(BACK_ICON, 'earlier', page - 1), turn(ONWARD_ICON, 'later', page + 1)]
          : nothing,
      content: html`${this.#progress.show(progress, count / total)}
        <p class="tally" part="card-text">${progress}</p>
        <div class="levels">${shown.map((_, at) => this.#renderLevel(list, first + at))}</div>
        ${this.#renderProblems(list.problems)}
        <div class="actions">
          ${openButton(text.get('open'), (data) => context.open({ data }))}
        </div>`,
    });
  }

  /** The arrows walk the list. Returns whether the key is used up. */
  onKey(event: KeyboardEvent): boolean {
    const direction = directionOf(event);
    const grid = this.#context.element.renderRoot.querySelector('.levels');
    if (!direction || !grid) return false;
    const buttons = [...grid.querySelectorAll('button')];
    const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    const right = this.#context.text.direction === 'rtl' ? -1 : 1;
    const step = { up: -columns, right, down: columns, left: -right }[direction];
    const at = buttons.indexOf(event.composedPath()[0] as HTMLButtonElement);
    const current = buttons.findIndex(({ ariaCurrent }) => ariaCurrent === 'true');
    buttons[at < 0 ? Math.max(0, current) : at + step]?.focus();
    return true;
  }

  #renderLevel(list: LevelList, index: number): TemplateResult {
    const { text } = this.#context;
    const [number, best, locked] = [
      text.number(index + 1),
      list.best(index),
      list.isLocked?.(index),
    ];
    const solved = best !== undefined;
    const label = [
      `${text.get('level')} ${number}`,
      list.levels[index].title,
      solved && `${text.get('solved')}, ${text.get('best')} ${text.number(best)}`,
      locked && text.get('locked'),
    ]
      .filter(Boolean)
      .join(', ');
    return html`<button
      type="button"
      part="button level-button${solved ? ' solved' : ''}"
      aria-label=${label}
      title=${label}
      aria-current=${index === list.current}
      ?disabled=${locked}
      @click=${() => list.choose(index)}
    >
      ${list.picture(index)}${number}<small
        data-best=${solved ? text.number(best) : nothing}
      ></small>
    </button>`;
  }

  #renderProblems(problems: readonly LevelProblem[]): unknown {
    const { text } = this.#context;
    if (!problems.length) return nothing;
    const shown = problems.slice(0, MAX_PROBLEMS_SHOWN);
    return html`<h3>${text.get('leftOut', { count: problems.length })}</h3>
      <ul>
        ${shown.map((problem) => html`<li>${describeProblem(problem, text)}</li>`)}
      </ul>`;
  }
}
