import { copyText } from '../../../shared/files/clipboard.js';
import type { Button } from '../../../shared/ui/buttons.js';
import { encodeReplay } from '../../engine/encode-replay.js';
import type { Game } from '../../engine/game.js';
import type { GameHost } from '../../types.js';
import type { RESULT_WORDS } from '../result/words.js';
import { addressWith } from './fragment.js';
import { openShareSheet } from './share-sheet.js';

/** Passes on a result with a link to its replay: by the share sheet, else the clipboard, else as text to select. */
export class ShareButton {
  readonly #host: GameHost<typeof RESULT_WORDS>;
  #copied?: Game;

  constructor(host: GameHost<typeof RESULT_WORDS>) {
    this.#host = host;
  }

  /** It takes the place of the button that copies the result, and so has its part name too. */
  offer(parameter: string, result: string): Button | undefined {
    return this.#host.offer({
      text: this.#copied === this.#host.model().game ? 'linkCopied' : 'share',
      part: 'copy share',
      taps: 'once',
      click: () => this.#share(parameter, result),
    });
  }

  async #share(parameter: string, text: string): Promise<void> {
    const { game } = this.#host.model();
    const url = addressWith(parameter, encodeReplay(game));
    if (await openShareSheet({ text, url })) return;
    if (!(await copyText(`${text}\n${url}`))) return this.#host.warn(() => url);
    this.#copied = game;
    this.#host.announce(this.#host.text().get('linkCopied'));
  }
}
