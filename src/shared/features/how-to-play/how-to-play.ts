import { html, nothing, type TemplateResult } from 'lit';
import type { AnyChange, CommonCommand, Screen } from '../../controller/commands.js';
import type { GameStatus } from '../../events.js';
import type { Button } from '../../ui/buttons.js';
import { renderCaption } from '../../ui/caption.js';
import { ICONS } from '../../ui/icons.js';
import { renderSheet } from '../../ui/sheet.js';
import type { Feature, GameHost, Slot } from '../feature.js';
import type { Guide } from './guide.js';
import { howToPlayStyles } from './how-to-play.styles.js';
import { HOW_TO_PLAY_WORDS } from './words.js';

declare module '../../controller/commands.js' {
  interface Screens {
    help: true;
  }
}

type Model = { screen: Screen; status: GameStatus };
type Word = keyof typeof HOW_TO_PLAY_WORDS;

/** The screen that explains a game's pieces and keys, and one line of it for a newcomer. */
export class HowToPlay<Key extends string, Control, Words> implements Feature {
  readonly words: typeof HOW_TO_PLAY_WORDS & Words;
  readonly styles = howToPlayStyles;
  readonly screen = 'help';
  readonly menuGroup = 'help';
  readonly #host: GameHost<Model, CommonCommand, Key | Word, Control | 'menu'>;
  readonly #guide: Guide<Key, Control, Words>;
  #isNewcomer = false;
  #hasMoved = false;

  constructor(
    host: GameHost<Model, CommonCommand, NoInfer<Key> | Word, NoInfer<Control> | 'menu'>,
    guide: Guide<Key, Control, Words>,
  ) {
    this.#host = host;
    this.#guide = guide;
    this.words = { ...HOW_TO_PLAY_WORDS, ...guide.words };
  }

  changed({ reason }: AnyChange): void {
    if (this.#hasMoved) return;
    const { status } = this.#host.model();
    this.#hasMoved = status !== 'ready';
    // Otherwise storage could be listed on every move.
    if (reason === 'restore') this.#isNewcomer = this.#host.store.isEmpty;
  }

  menuItems(): (Button | undefined)[] {
    return [
      this.#host.offer({
        text: 'howToPlay',
        part: 'help',
        control: 'menu',
        icon: ICONS.help,
        screen: this.screen,
      }),
    ];
  }

  render(slot: Slot): unknown {
    if (slot === 'remark') return this.#renderFirstLine();
    return slot === 'overlay' && this.#host.model().screen === 'help'
      ? this.#renderGuide()
      : undefined;
  }

  #renderFirstLine(): TemplateResult | undefined {
    if (!this.#isNewcomer || this.#hasMoved || !this.#host.hasControls()) return undefined;
    const { picture, text } = this.#guide.firstLine;
    return renderCaption('first-line', this.#host.text().get(text), picture);
  }

  #renderGuide(): TemplateResult {
    const text = this.#host.text();
    const pieces = this.#guide.pieces().map(
      ({ picture, text: key }) =>
        html`<li>
          <span class="samples" aria-hidden="true">${picture}</span>
          <p>${text.get(key)}</p>
        </li>`,
    );
    const keys = this.#guide.keys.map(({ keys, text: key, control }) =>
      control && !this.#host.shows(control)
        ? nothing
        : html`<li>${keys.map((name) => html`<kbd>${name}</kbd>`)}${text.get(key)}</li>`,
    );
    return renderSheet(this.#host, {
      name: 'how-to-play',
      title: text.get('howToPlay'),
      isText: true,
      content: html`<ul class="pieces">
          ${pieces}
        </ul>
        <ul class="keys" aria-label=${text.get('keys')}>
          ${keys}
        </ul>`,
    });
  }
}
