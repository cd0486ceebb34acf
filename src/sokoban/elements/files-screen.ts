import { html, type TemplateResult } from 'lit';
import { copyText } from '../../shared/clipboard.js';
import { download, safeFileName } from '../../shared/download.js';
import { textButton } from '../../shared/ui/text-button.js';
import { playMoves, startGame } from '../engine/game.js';
import { readMoves } from '../engine/read-moves.js';
import { builtInSet } from '../level-set.js';
import type { GameText, TextKey } from '../text/index.js';
import type { Assistant } from './assistant.js';
import type { GameContext } from './context.js';
import { renderSheet } from './sheet.js';

const MAX_PROBLEMS_SHOWN = 100;

/** Opens and downloads files, and copies and plays back moves. */
export class FilesScreen {
  readonly #context: GameContext;
  readonly #assistant: Assistant;
  #copied = false;

  constructor(context: GameContext, assistant: Assistant) {
    this.#context = context;
    this.#assistant = assistant;
  }

  render(text: GameText): TemplateResult {
    const { controller, element } = this.#context;
    const { set, game } = controller;
    const { problems } = set;
    const button = (key: TextKey, part: string, click: () => unknown) =>
      textButton({ label: text.get(key), part, click });
    const leftOut = html`<h3>${text.get('leftOut', { count: problems.length })}</h3>
      <ul lang="en" dir="ltr">
        ${problems.slice(0, MAX_PROBLEMS_SHOWN).map(({ message }) => html`<li>${message}</li>`)}
      </ul>`;
    const pageHasLevels = element.src || element.source || element.querySelector('script');
    const openBuiltIn = () => controller.open(builtInSet(), true);
    // Before the first move, the field offers the file's own solution.
    const moves = game.lurd || (game.level.moveLists[0]?.lurd ?? '');
    const content = html`${problems.length ? leftOut : ''}
      <div class="actions">
        ${button('open', 'open', () => this.#pickFile())}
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
        ${button(this.#copied ? 'copied' : 'copy', 'copy', () => this.#copy(text))}
      </div>`;
    return renderSheet(this.#context, text, { name: 'files', title: text.get('files'), content });
  }

  get #field(): HTMLTextAreaElement {
    return this.#context.element.renderRoot.querySelector('textarea') as HTMLTextAreaElement;
  }

  #pickFile(): void {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onchange = () => {
      if (input.files?.[0]) this.#context.startLoad({ data: input.files[0], byPlayer: true });
    };
    input.click();
  }

  #download(): void {
    const { element, controller } = this.#context;
    const [name, blob] = [controller.set.title || 'sokoban', element.save()];
    download(blob, safeFileName(name, 'sok'));
    this.#context.emit('game-save', { name, blob });
  }

  async #copy(text: GameText): Promise<void> {
    // Where there is no clipboard, the selection is ready to copy by hand.
    this.#field.select();
    this.#copied = await copyText(this.#field.value);
    if (this.#copied) this.#context.announce(text.get('copied'));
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
