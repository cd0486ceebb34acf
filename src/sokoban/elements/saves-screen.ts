import { html, type TemplateResult } from 'lit';
import { copyText } from '../../shared/clipboard.js';
import { download, safeFileName } from '../../shared/files/download.js';
import { openButton } from '../../shared/files/open-button.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { renderSheet } from '../../shared/ui/sheet.js';
import { textButton } from '../../shared/ui/text-button.js';
import { playMoves, startGame } from '../engine/game.js';
import { readMoves } from '../engine/read-moves.js';
import { builtInSet } from '../level-set.js';
import type { TextKey } from '../text/index.js';
import type { Assistant } from './assistant.js';
import type { GameContext } from './context.js';
import { savesStyles } from './saves-screen.styles.js';

/** Opens and downloads files, and copies and plays back moves. */
export class SavesScreen {
  readonly #context: GameContext;
  readonly #assistant: Assistant;
  #copied = false;

  constructor(context: GameContext, assistant: Assistant) {
    this.#context = context;
    this.#assistant = assistant;
  }

  render(): TemplateResult {
    const { controller, element, text } = this.#context;
    const { set, game } = controller;
    addStyles(element, savesStyles);
    const button = (key: TextKey, part: string, click: () => unknown) =>
      textButton({ label: text.get(key), part, click });
    const pageHasLevels = element.src || element.source || element.querySelector('script');
    const openBuiltIn = () => controller.open(builtInSet(), true);
    // Before the first move, the field offers the file's own solution.
    const moves = game.lurd || (game.level.moveLists[0]?.lurd ?? '');
    const content = html`<div class="actions">
        ${openButton(text.get('open'), (data) => this.#context.open({ data }))}
        ${button('download', 'download', () => this.#download())}
        ${set.fileText && !pageHasLevels ? button('builtIn', 'built-in', openBuiltIn) : ''}
      </div>
      <label>
        ${text.get('lurd')}
        <textarea
          part="field"
          rows="4"
          dir="ltr"
          spellcheck="false"
          autocapitalize="off"
          .value=${moves}
        ></textarea>
      </label>
      <div class="actions">
        ${button('play', 'primary play', () => this.#play())}
        ${button(this.#copied ? 'copied' : 'copy', 'copy', () => this.#copy())}
      </div>`;
    return renderSheet(this.#context, { name: 'save-menu', title: text.get('saves'), content });
  }

  get #field(): HTMLTextAreaElement {
    return this.#context.element.renderRoot.querySelector('textarea') as HTMLTextAreaElement;
  }

  #download(): void {
    const { element, controller } = this.#context;
    const [name, blob] = [controller.set.title || 'sokoban', element.save()];
    download(blob, safeFileName(name, 'sok'));
    this.#context.emit('game-save', { name, blob });
  }

  async #copy(): Promise<void> {
    // Where there is no clipboard, the selection is ready to copy by hand.
    this.#field.select();
    this.#copied = await copyText(this.#field.value);
    if (this.#copied) this.#context.announce(this.#context.text.get('copied'));
  }

  #play(): void {
    const { controller } = this.#context;
    try {
      const { lurd } = playMoves(startGame(controller.game.level), readMoves(this.#field.value));
      if (!lurd) return this.#field.focus();
      controller.restart();
      this.#assistant.play(lurd);
    } catch (error) {
      this.#context.showError(error);
    }
  }
}
