import { html } from 'lit';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import type { FileData } from '../../../shared/files/load-request.js';
import { readTypedText } from '../../../shared/files/read-file.js';
import { buttonRow, type Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import { renderSheet } from '../../../shared/ui/sheet.js';
import { textAreaStyles } from '../../../shared/ui/text-area.styles.js';
import { boardToText, parseBoard } from '../../engine/board-text.js';
import { limitsName } from '../../limits.js';
import { sessionFromBoard } from '../../session.js';
import type { GameHost } from '../../types.js';
import type { HINT_WORDS } from '../hint/words.js';
import { POSITION_WORDS } from './words.js';

type Host = GameHost<typeof POSITION_WORDS & typeof HINT_WORDS>;

declare module '../../../shared/controller/commands.js' {
  interface Screens {
    position: true;
  }
}

/** More than any position has, so that `parseBoard` refuses a longer file without all of it being read. */
const MOST_BYTES = 2 ** 18;

/** The screen that takes a player's own board, pasted or in a text file, to play or to rate. */
export class PastePosition implements Feature {
  readonly words = POSITION_WORDS;
  readonly styles = textAreaStyles;
  readonly menuGroup = 'tools';
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  menuItems(): (Button | undefined)[] {
    const look = { text: 'pastePosition', detail: 'pasteAbout', icon: ICONS.paste } as const;
    const entry = this.#host.offer({
      ...look,
      part: 'paste-position',
      control: 'menu',
      screen: 'position',
    });
    return this.#isAllowed ? [entry] : [];
  }

  takesFile(data: FileData): true | undefined {
    const file = data as File;
    const isText = file.type === 'text/plain' || /\.(txt|csv)$/i.test(file.name);
    if (!isText || !this.#isAllowed) return undefined;
    readTypedText(file.slice(0, MOST_BYTES)).then(
      (text) => this.#take(text, file),
      this.#host.fail,
    );
    return true;
  }

  render(slot: Slot): unknown {
    const [{ offer, model }, text] = [this.#host, this.#host.text()];
    if (slot !== 'overlay' || model().screen !== 'position') return undefined;
    const rate = () => this.#play() && this.#host.dispatch({ type: 'rate-moves' });
    return renderSheet(this.#host, {
      name: 'position-form',
      title: text.get('pastePosition'),
      content: html`<label>
          ${text.get('pasteHelp')}
          <textarea
            part="field"
            rows="5"
            dir="ltr"
            spellcheck="false"
            placeholder=${boardToText(model().game).replaceAll(' / ', '\n')}
          ></textarea>
        </label>
        ${buttonRow('actions', [
          offer({ text: 'play', part: 'primary play', click: () => this.#play() }),
          offer({ text: 'showRatings', part: 'analyze', control: 'hint', click: rate }),
        ])}`,
    });
  }

  /** A page with a seed, a position or a limit has chosen the game itself. */
  get #isAllowed(): boolean {
    const { options } = this.#host.model();
    return !options.seed && !options.source && !limitsName(options);
  }

  get #field(): HTMLTextAreaElement | null {
    return this.#host.element.renderRoot.querySelector('textarea');
  }

  /** A save may have any name. It has bytes of zero, which no text has. */
  #take(position: string, file: File): void {
    if (position.includes('\0') || !/\d/.test(position))
      return void this.#host.dispatch({ type: 'open', data: new Blob([file]) });
    this.#host.dispatch({ type: 'show', screen: 'position' });
    this.#host.drawNow();
    if (this.#field) this.#field.value = position;
  }

  /** Returns whether the board is in play. */
  #play(): boolean {
    const [{ options }, { source }] = [this.#host.model(), this.#host];
    try {
      const session = sessionFromBoard(parseBoard(this.#field?.value ?? ''), options.fourChance);
      const game = { ...session, undoLimit: options.undoLimit };
      if (source().allows({ game, hasSetup: () => false }))
        return this.#host.dispatch({ type: 'load-save', session });
      this.#host.warn(() => this.#host.text().get('otherSize', { ...options.pageSize }));
    } catch (error) {
      this.#host.fail(error);
    }
    return false;
  }
}
