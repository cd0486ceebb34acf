import { ignore } from '../../../shared/core/error.js';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import { keyName } from '../../../shared/input/key-name.js';
import { progressStyles } from '../../../shared/ui/progress-bar.styles.js';
import { encodeReplay } from '../../engine/encode-replay.js';
import { readReplay } from '../../engine/verify-replay.js';
import type { Session } from '../../session.js';
import type { GameHost } from '../../types.js';
import { chipStyles } from '../../views/move-chips.styles.js';
import type { TileLooks } from '../../views/tile.js';
import { Adviser } from '../hint/adviser.js';
import { offerPlayFromHere } from '../replay/play-from-here.js';
import { stepOfKey } from '../replay/step-of-key.js';
import { Visit } from '../replay/visit.js';
import { reviewTemplate } from './review-template.js';
import { reviewStyles } from './review.styles.js';
import { ReviewedGame } from './reviewed-game.js';
import { REVIEW_WORDS } from './words.js';

type Host = GameHost<typeof REVIEW_WORDS>;

declare module '../../../shared/controller/commands.js' {
  interface Screens {
    review: true;
  }
}

/** Shows where a finished game went wrong. Closing it cancels what is left of the search. */
export class Review implements Feature {
  readonly words = REVIEW_WORDS;
  readonly styles = [chipStyles, progressStyles, reviewStyles];
  readonly #host: Host;
  readonly #attributes: { readonly tiles: TileLooks | null };
  /** Its own, so that a hint does not overtake it. */
  readonly #adviser: Adviser;
  readonly #visit: Visit;
  #game?: ReviewedGame;
  /** The move that the player has gone to. Until then it is the turning point, once that is known. */
  #chosen?: number;
  /** The game that is being rated now. */
  #rating?: ReviewedGame;

  constructor(host: Host, attributes: { readonly tiles: TileLooks | null }) {
    this.#host = host;
    this.#attributes = attributes;
    this.#adviser = new Adviser(host);
    this.#visit = new Visit(host, 'review');
  }

  hostConnected(): void {
    this.#rate().catch(ignore);
  }

  changed(): void {
    if (!this.#game || this.#visit.isOpen) return;
    this.#game = undefined;
    this.#adviser.stop();
  }

  onKey(event: KeyboardEvent): boolean | undefined {
    if (!this.#game) return undefined;
    const step = stepOfKey(event);
    if (step) this.#goTo(this.#index + step);
    else if (keyName(event) === 'escape') this.#visit.close();
    else return false;
    return true;
  }

  render(slot: Slot): unknown {
    const game = this.#game;
    if (slot !== 'overlay' || !game) return undefined;
    const board = game.replay.gameAfter(this.#index);
    return reviewTemplate({
      game,
      index: this.#index,
      board,
      looks: this.#attributes.tiles,
      text: this.#host.text(),
      playFromHere: offerPlayFromHere(this.#host, board),
      goTo: (index) => this.#goTo(index),
      close: () => this.#visit.close(),
    });
  }

  get #index(): number {
    return this.#chosen ?? this.#game?.summary.turningPoint ?? (this.#game?.moves.length ?? 1) - 1;
  }

  open({ game, id }: Session): void {
    try {
      const replay = readReplay(encodeReplay(game));
      if (!this.#visit.open()) return;
      this.#game = new ReviewedGame(replay);
    } catch (error) {
      return this.#host.fail(error);
    }
    this.#chosen = undefined;
    this.#host.dispatch({ type: 'note-review', id });
    // A failure has been shown.
    this.#rate().catch(() => this.#visit.close());
  }

  async #rate(): Promise<void> {
    const game = this.#game;
    if (!game || game === this.#rating) return;
    this.#rating = game;
    try {
      for (let batch; game === this.#game && (batch = game.nextBatch()).length;) {
        const ratings = await this.#adviser.reviewMoves(batch);
        if (!ratings) return;
        game.add(ratings);
        this.#host.element.requestUpdate();
      }
      if (game === this.#game) this.#finish(game);
    } finally {
      if (game === this.#rating) this.#rating = undefined;
    }
  }

  #finish({ summary }: ReviewedGame): void {
    this.#adviser.stop();
    this.#host.announce(this.#host.text().get('accuracy', { value: Math.floor(summary.accuracy) }));
  }

  #goTo(index: number): void {
    this.#chosen = Math.max(0, Math.min(index, (this.#game?.moves.length ?? 1) - 1));
    this.#host.element.requestUpdate();
  }
}
