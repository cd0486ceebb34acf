import { html, nothing, type TemplateResult } from 'lit';
import { directionOf } from '../../shared/input/key-name.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { textButton } from '../../shared/ui/text-button.js';
import type { TextKey } from '../text/index.js';
import type { GameContext } from './context.js';
import { levelPickerStyles } from './level-picker.styles.js';

const COLUMNS = 5;
/** A file can hold thousands of levels. */
const PAGE_SIZE = 50;
const KEY_STEPS = { up: -COLUMNS, right: 1, down: COLUMNS, left: -1 };

/** The levels with their bests, and the way to open a file. One is made each time it opens. */
export class LevelPicker {
  readonly #context: GameContext;
  #page: number;

  constructor(context: GameContext) {
    this.#context = context;
    this.#page = Math.floor((context.controller.level - 1) / PAGE_SIZE);
    addStyles(context.element, levelPickerStyles);
  }

  render(): TemplateResult {
    const { controller } = this.#context;
    const text = this.#context.text();
    const { levels } = controller.session.pack;
    const bests = levels.map((level) => controller.bestOf(level));
    const count = bests.filter(Boolean).length;
    const progress = text.get('progress', { count, total: levels.length });
    const pages = Math.ceil(levels.length / PAGE_SIZE);
    const first = (this.#page % pages) * PAGE_SIZE;
    const button = (part: TextKey, click: () => void) =>
      textButton({ label: text.get(part), part, click });
    return html`<div class="overlay" part="overlay">
      <div
        class="card picker"
        part="card levels"
        role="dialog"
        aria-label=${text.get('levels')}
        tabindex="-1"
      >
        <h2 part="card-title">${text.get('levels')}</h2>
        <p part="card-text">${progress}</p>
        <progress
          part="progress"
          aria-label=${progress}
          max=${levels.length}
          value=${count}
        ></progress>
        <div class="level-list">
          ${bests
            .slice(first, first + PAGE_SIZE)
            .map((best, index) => this.#renderLevel(first + index + 1, best))}
        </div>
        <div class="actions">
          ${pages > 1 ? button('more', () => this.#turnPage()) : nothing}
          ${button('back', () => controller.show('game'))}
          ${button('open', () => this.#chooseFile())}
        </div>
        <input type="file" hidden @change=${this.#onFileChosen} />
      </div>
    </div>`;
  }

  /** The arrows walk the list. Returns whether the key is used up. */
  onKey(event: KeyboardEvent): boolean {
    const direction = directionOf(event);
    if (!direction) return false;
    const { renderRoot } = this.#context.element;
    const buttons = [...renderRoot.querySelectorAll<HTMLElement>('.level-list button')];
    const mirrored = this.#context.text().direction === 'rtl' && /left|right/.test(direction);
    const at = buttons.indexOf(event.composedPath()[0] as HTMLElement);
    buttons[at < 0 ? 0 : at + KEY_STEPS[direction] * (mirrored ? -1 : 1)]?.focus();
    return true;
  }

  #renderLevel(level: number, best: number | undefined): TemplateResult {
    const { controller } = this.#context;
    const text = this.#context.text();
    const { title } = controller.session.pack.levels[level - 1];
    const spoken = (key: TextKey) => html`<span class="spoken">${text.get(key)}</span>`;
    return html`<button
      type="button"
      part="button level-button${best ? ' solved' : ''}"
      title=${title || nothing}
      aria-current=${level === controller.level}
      @click=${() => controller.start(level)}
    >
      ${spoken('level')} ${text.number(level)}
      ${best ? html`<small>${spoken('best')} ${text.number(best)}</small>` : nothing}
    </button>`;
  }

  #turnPage(): void {
    this.#page++;
    this.#context.element.requestUpdate();
  }

  #chooseFile(): void {
    this.#context.element.renderRoot.querySelector('input')?.click();
  }

  readonly #onFileChosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = '';
    if (file) this.#context.open(file);
  };
}
