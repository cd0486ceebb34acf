import { html, type TemplateResult } from 'lit';
import { iconButton } from '../../shared/ui/buttons.js';
import type { Level } from '../engine/level.js';
import type { GameText } from '../text/index.js';
import type { GameContext } from './context.js';
import { levelPicture } from './level-picture.js';
import { renderSheet } from './sheet.js';

/** A collection can have thousands of levels. */
const PAGE_SIZE = 60;

/** The levels as small pictures. Solving one opens the next. */
export class LevelPicker {
  readonly #context: GameContext;
  #first: number;

  constructor(context: GameContext) {
    const { index } = context.controller;
    this.#context = context;
    this.#first = index - (index % PAGE_SIZE);
  }

  render(text: GameText): TemplateResult {
    const { levels } = this.#context.controller.set;
    const first = this.#first;
    const turn = (path: string, part: 'earlier' | 'later', to: number) =>
      iconButton(path, {
        label: text.get(`${part}Levels`),
        part,
        disabled: to < 0 || to >= levels.length,
        click: () => {
          this.#first = to;
          this.#context.element.requestUpdate();
        },
      });
    const pages = [
      turn('M15 5l-7 7 7 7', 'earlier', first - PAGE_SIZE),
      turn('M9 5l7 7-7 7', 'later', first + PAGE_SIZE),
    ];
    const shown = levels.slice(first, first + PAGE_SIZE);
    return renderSheet(this.#context, text, {
      name: 'level-picker',
      title: text.get('levels'),
      tools: levels.length > PAGE_SIZE ? pages : undefined,
      content: html`<div class="levels">
        ${shown.map((level, at) => this.#button(level, first + at, text))}
      </div>`,
    });
  }

  #button(level: Level, index: number, text: GameText): TemplateResult {
    const { controller } = this.#context;
    const { bests, set } = controller;
    // Locks pace the game's own levels. A file's owner may play it in any order.
    const isOpen =
      !!set.fileText || index <= controller.index || !!(bests[index] ?? bests[index - 1]);
    const number = text.number(index + 1);
    const notes = [level.title, bests[index] && text.get('solved'), !isOpen && text.get('locked')];
    const label = [`${text.get('level')} ${number}`, ...notes].filter(Boolean).join(', ');
    return html`<button
      type="button"
      part="button level-button"
      aria-label=${label}
      title=${label}
      aria-current=${index === controller.index}
      ?disabled=${!isOpen}
      @click=${() => controller.goTo(index, true)}
    >
      ${levelPicture(level)}${number}${bests[index] ? ' ✓' : ''}
    </button>`;
  }
}
