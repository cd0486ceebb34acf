import type { Direction } from '../../../shared/core/direction.js';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import type { Game } from '../../engine/game.js';
import type { GameHost } from '../../types.js';
import { arrows } from '../../views/arrows.js';
import { arrowStyles } from '../../views/arrows.styles.js';
import type { Adviser } from './adviser.js';
import { HINT_WORDS } from './words.js';

type Host = GameHost<typeof HINT_WORDS>;

/** Arrows for the best move, until the board changes. */
export class Hint implements Feature {
  readonly words = HINT_WORDS;
  readonly styles = arrowStyles;
  readonly #host: Host;
  readonly #adviser: Adviser;
  #shown?: { cells: readonly number[]; direction: Direction };

  constructor(host: Host, adviser: Adviser) {
    this.#host = host;
    this.#adviser = adviser;
  }

  async show(game: Game): Promise<Direction | null> {
    const { cells } = game;
    const direction = await this.#adviser.bestMove(game);
    if (!direction || !this.#host.dispatch({ type: 'take-help', cells })) return null;
    const text = this.#host.text();
    this.#shown = { cells, direction };
    this.#host.announce(text.get('suggestion', { direction: text.get(direction) }));
    return direction;
  }

  render(slot: Slot): unknown {
    const { game, screen, endReason } = this.#host.model();
    if (slot !== 'board' || this.#shown?.cells !== game.cells) return undefined;
    if (screen !== 'game' || endReason) return undefined;
    return arrows(game, this.#shown.direction);
  }
}
