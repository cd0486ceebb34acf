import { html } from 'lit';
import type { Direction } from '../../../shared/core/direction.js';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import { icon, ICONS } from '../../../shared/ui/icons.js';
import type { Game } from '../../engine/game.js';
import type { GameHost } from '../../types.js';
import type { Adviser } from './adviser.js';
import { hintStyles } from './hint.styles.js';
import { HINT_WORDS } from './words.js';

type Host = GameHost<typeof HINT_WORDS>;

/** Where four cells meet, along that side. */
function arrowPlaces({ width, height }: Game, direction: Direction): string[] {
  const line = { up: 1, right: width - 1, down: height - 1, left: 1 }[direction];
  const isAcross = direction === 'up' || direction === 'down';
  return Array.from({ length: (isAcross ? width : height) - 1 }, (_, index) =>
    isAcross ? `--_x:${index + 1};--_y:${line}` : `--_x:${line};--_y:${index + 1}`,
  );
}

/** Arrows for the best move, until the board changes. */
export class Hint implements Feature {
  readonly words = HINT_WORDS;
  readonly styles = hintStyles;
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
    const { direction } = this.#shown;
    const arrow = (place: string) =>
      html`<div class="arrow ${direction}" part="arrow" .style=${place}>
        ${icon(ICONS[direction])}
      </div>`;
    return html`<div class="assistance advice">${arrowPlaces(game, direction).map(arrow)}</div>`;
  }
}
