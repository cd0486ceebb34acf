import type { Feature } from '../../../shared/features/feature.js';
import { copyText } from '../../../shared/files/clipboard.js';
import type { Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import { boardToText } from '../../engine/board-text.js';
import type { GameHost } from '../../types.js';
import { POSITION_WORDS } from './words.js';

type Host = GameHost<typeof POSITION_WORDS>;

/** The button that copies the board as text, for `source`. */
export class CopyPosition implements Feature {
  readonly words = POSITION_WORDS;
  readonly menuGroup = 'tools';
  readonly #host: Host;
  #isCopied = false;

  constructor(host: Host) {
    this.#host = host;
  }

  changed(): void {
    this.#isCopied = false;
  }

  menuItems(): (Button | undefined)[] {
    const text = this.#isCopied ? 'positionCopied' : 'copyPosition';
    const click = () => this.#copy();
    return [
      this.#host.offer({ text, icon: ICONS.copy, part: 'copy-position', control: 'menu', click }),
    ];
  }

  async #copy(): Promise<void> {
    const position = boardToText(this.#host.model().game);
    this.#isCopied = await copyText(position);
    if (this.#isCopied) this.#host.announce(this.#host.text().get('positionCopied'));
    // Where the clipboard is out of reach, the player can select the text instead.
    else this.#host.warn(() => position);
  }
}
