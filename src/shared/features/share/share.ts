import type { AnyChange } from '../../controller/commands.js';
import { copyText } from '../../files/clipboard.js';
import { iconButton, type Button } from '../../ui/buttons.js';
import { ICONS } from '../../ui/icons.js';
import type { DailyModel } from '../daily/model.js';
import type { DAILY_WORDS } from '../daily/words.js';
import type { GameHost } from '../feature.js';
import { linkToShare } from './fragment.js';
import { openShareSheet } from './share-sheet.js';
import type { SHARE_WORDS } from './words.js';

type Host = GameHost<DailyModel, never, keyof typeof SHARE_WORDS | keyof typeof DAILY_WORDS>;

/** A game's result, with nothing that would spoil it for a friend. */
export interface Shared {
  title: string;
  result: string;
  /** One line of emoji. */
  picture: string;
  isHelped: boolean;
}

/** Passes on a result: by the share sheet, else the clipboard, else as text to select. */
export class Share {
  readonly #host: Host;
  readonly #shared: () => Shared;
  #copiedBy?: 'share' | 'copy';

  constructor(host: Host, shared: () => Shared) {
    this.#host = host;
    this.#shared = shared;
  }

  /** A few lines for a chat, with the page's link last. */
  get text(): string {
    return `${this.#lines}\n${linkToShare()}`;
  }

  changed({ reason }: AnyChange): void {
    if (reason !== 'settings') this.#copiedBy = undefined;
  }

  /** The Share button. Without a share sheet it copies, so it has the part name `copy` too. */
  offer(link: () => string = linkToShare): Button | undefined {
    const click = async () => {
      const [text, url] = [this.#lines, link()];
      if (!(await openShareSheet({ text, url }))) await this.#copy('share', `${text}\n${url}`);
    };
    const text = this.#copiedBy === 'share' ? 'linkCopied' : 'share';
    return this.#host.offer({ text, part: 'copy share', taps: 'once', click });
  }

  /** For a card's corner. */
  renderCopy(): unknown {
    const copy = this.#host.offer({ text: 'copy', click: () => this.#copy('copy', this.text) });
    return copy && iconButton(this.#copiedBy === 'copy' ? ICONS.done : ICONS.copy, copy);
  }

  get #lines(): string {
    const [{ day, state }, text] = [this.#host.model(), this.#host.text()];
    const { title, result, picture, isHelped } = this.#shared();
    const count = state.attempt ?? 1;
    const lines = [
      [title, day],
      [result],
      [picture],
      [
        day && state.streak && `🔥 ${text.get('streak', { count: state.streak })}`,
        count > 1 && text.get('practiceTry', { count }),
        isHelped && text.get('withHelp'),
      ],
    ];
    return lines
      .map((line) => line.filter(Boolean).join(' · '))
      .filter(Boolean)
      .join('\n');
  }

  async #copy(by: 'share' | 'copy', content: string): Promise<void> {
    if (!(await copyText(content))) return this.#host.warn(() => content);
    this.#copiedBy = by;
    this.#host.announce(this.#host.text().get(by === 'share' ? 'linkCopied' : 'copied'));
  }
}
