import { DIRECTIONS } from '../../../shared/core/direction.js';
import { ignore } from '../../../shared/core/error.js';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import type { Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import type { Change } from '../../commands.js';
import type { Game } from '../../engine/game.js';
import type { Ratings } from '../../hint/rater.js';
import type { GameHost } from '../../types.js';
import { gradeStyles } from '../../views/grades.styles.js';
import { chanceText, gradeText, ratingsRow } from '../../views/ratings.js';
import type { Adviser } from './adviser.js';
import { HINT_WORDS } from './words.js';

type Host = GameHost<typeof HINT_WORDS>;

/** The ratings of all four moves, under the board: once for the page, or after each move for a player who asks. */
export class Analysis implements Feature<Change> {
  readonly words = HINT_WORDS;
  readonly styles = gradeStyles;
  readonly menuGroup = 'tools';
  readonly #host: Host;
  readonly #adviser: Adviser;
  #shown?: { cells: readonly number[]; ratings: Ratings };
  /** The game whose every board is rated. Another game must not become assisted unasked. */
  #gameId?: string;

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
    if (reason === 'screen' || reason === 'settings') return;
    if (this.#staysOn && this.#host.shows('hint')) this.#rateBoard();
    else this.#gameId = undefined;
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
    if (slot !== 'remark' || screen !== 'game' || endReason) return undefined;
    const ratings = this.#shown?.cells === game.cells ? this.#shown.ratings : undefined;
    return ratings || this.#staysOn ? ratingsRow(ratings, this.#host.text()) : undefined;
  }

  /** Rates this board, and each one after it. */
  turnOn(): void {
    this.#gameId = this.#host.model().session.id;
    this.#rateBoard();
  }

  get #staysOn(): boolean {
    return this.#gameId === this.#host.model().session.id;
  }

  #describe(ratings: Ratings): string {
    const text = this.#host.text();
    const sentences = DIRECTIONS.flatMap((direction) => {
      const rating = ratings[direction];
      if (!rating) return [];
      const [grade, chance] = [gradeText(rating, text), chanceText(rating.chance, text)];
      return text.get('rating', { direction: text.get(direction), grade, chance });
    });
    return sentences.join(' ');
  }

  #rateBoard(): void {
    this.show(this.#host.model().game, () => this.#staysOn).catch(ignore);
  }

  readonly #toggle = (): void => {
    const wasOn = this.#staysOn;
    this.#gameId = this.#shown = undefined;
    this.#host.dispatch({ type: 'show', screen: 'game' });
    if (!wasOn) this.turnOn();
  };
}
