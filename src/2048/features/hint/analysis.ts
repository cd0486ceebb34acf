import { DIRECTIONS } from '../../../shared/core/direction.js';
import { ignore } from '../../../shared/core/error.js';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import type { Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import type { Change } from '../../commands.js';
import type { Game } from '../../engine/game.js';
import type { Ratings } from '../../hint/rater.js';
import type { GameHost } from '../../types.js';
import { moveChips, riskText, type Chip } from '../../views/move-chips.js';
import { chipStyles } from '../../views/move-chips.styles.js';
import type { Adviser } from './adviser.js';
import { HINT_WORDS } from './words.js';

type Host = GameHost<typeof HINT_WORDS>;

/** The ratings of all four moves on the board: once for the page, or after each move for a player who asks. */
export class Analysis implements Feature<Change> {
  readonly words = HINT_WORDS;
  readonly styles = chipStyles;
  readonly menuGroup = 'tools';
  readonly #host: Host;
  readonly #adviser: Adviser;
  #shown?: { cells: readonly number[]; ratings: Ratings };
  #staysOn = false;

  constructor(host: Host, adviser: Adviser) {
    this.#host = host;
    this.#adviser = adviser;
  }

  /** `isWanted` is asked again once the ratings are there. */
  async show(game: Game, isWanted = () => true): Promise<Ratings | null> {
    const { cells } = game;
    const ratings = await this.#adviser.rateMoves(game);
    if (!ratings || cells !== this.#host.model().game.cells) return null;
    // A game that has ended is past help.
    if (isWanted() && this.#host.dispatch({ type: 'take-help', cells })) {
      this.#shown = { cells, ratings };
      this.#host.announce(this.#describe(ratings));
    }
    return ratings;
  }

  changed({ reason }: Change): void {
    if (!this.#staysOn || reason === 'screen' || reason === 'settings') return;
    // Another game must not become assisted unasked.
    this.#staysOn = ['move', 'undo', 'redo'].includes(reason) && this.#host.shows('hint');
    if (this.#staysOn) this.#rateBoard();
  }

  menuItems(): (Button | undefined)[] {
    if (this.#host.model().endReason) return [];
    const text = this.#staysOn ? 'hideRatings' : 'showRatings';
    return [
      this.#host.offer({
        text,
        detail: 'ratingsAbout',
        icon: ICONS.chart,
        part: 'analyze',
        control: 'hint',
        click: this.#toggle,
      }),
    ];
  }

  render(slot: Slot): unknown {
    const { game, screen, endReason } = this.#host.model();
    if (slot !== 'board' || this.#shown?.cells !== game.cells) return undefined;
    if (screen !== 'game' || endReason) return undefined;
    return moveChips(game, Object.fromEntries(this.#chips(this.#shown.ratings)), this.#host.text());
  }

  #chips(ratings: Ratings) {
    return DIRECTIONS.flatMap((direction) => {
      const rating = ratings[direction];
      const chip: Chip | null = rating && {
        ...rating,
        label: this.#host.text().get(`grade-${rating.grade}`),
      };
      return chip ? [[direction, chip] as const] : [];
    });
  }

  #describe(ratings: Ratings): string {
    const text = this.#host.text();
    const sentences = this.#chips(ratings).map(([direction, { label, risk = 0 }]) =>
      text.get(risk ? 'ratingWithRisk' : 'rating', {
        direction: text.get(direction),
        grade: label,
        risk: riskText(risk, text),
      }),
    );
    return sentences.join(' ');
  }

  #rateBoard(): void {
    this.show(this.#host.model().game, () => this.#staysOn).catch(ignore);
  }

  readonly #toggle = (): void => {
    this.#staysOn = !this.#staysOn;
    this.#shown = undefined;
    this.#host.dispatch({ type: 'show', screen: 'game' });
    if (this.#staysOn) this.#rateBoard();
  };
}
