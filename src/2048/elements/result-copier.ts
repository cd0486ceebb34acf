import { copyText } from '../../shared/clipboard.js';
import { iconButton } from '../../shared/ui/buttons.js';
import type { Card } from '../../shared/ui/card.js';
import { maxTile } from '../engine/board.js';
import type { Game } from '../engine/game.js';
import { resultLine } from './cards.js';
import type { GameContext } from './context.js';
import { tileName } from './tile.js';

const COPY_ICON = 'M9 9h11v11H9zM5 15H4V4h11v1';
const DONE_ICON = 'M5 13l4 4L19 7';

/** The game-over card's button that copies the result, to share it. */
export class ResultCopier {
  readonly #context: GameContext;
  #attempt?: { game: Game; copied: boolean };

  constructor(context: GameContext) {
    this.#context = context;
  }

  addTo(card: Card): Card {
    const { element, controller, text } = this.#context;
    if (element.readOnly || !this.#context.shows('score')) return card;
    const attempt = this.#attempt?.game === controller.game ? this.#attempt : undefined;
    const button = { label: text.get('copy'), part: 'copy', click: () => void this.#copy() };
    return {
      ...card,
      // Where the clipboard is out of reach, the player can select the text instead.
      summary: attempt && !attempt.copied ? this.#result() : card.summary,
      corner: iconButton(attempt?.copied ? DONE_ICON : COPY_ICON, button),
    };
  }

  #result(): string {
    const { element, controller, text } = this.#context;
    const { game } = controller;
    // A seed that the page chose, such as the day's date, says which game this was.
    const seed = String(element.seed ?? '') && !game.fromSave ? [game.seed] : [];
    const highest = text.get('highest', { tile: tileName(maxTile(game), element.tiles) });
    const size = `${game.width}×${game.height}`;
    return [text.get('title'), ...seed, size, resultLine(this.#context), highest].join(' · ');
  }

  async #copy(): Promise<void> {
    const { controller, text } = this.#context;
    const { game } = controller;
    const result = this.#result();
    const copied = await copyText(result);
    this.#attempt = { game, copied };
    this.#context.announce(copied ? text.get('copied') : result);
  }
}
