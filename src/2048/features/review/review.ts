import { html } from 'lit';
import { ignore } from '../../../shared/core/error.js';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import { directionOf, keyName } from '../../../shared/input/key-name.js';
import { buttonRow } from '../../../shared/ui/buttons.js';
import { progressStyles } from '../../../shared/ui/progress-bar.styles.js';
import { encodeReplay } from '../../engine/encode-replay.js';
import { readReplay } from '../../engine/verify-replay.js';
import type { Session } from '../../session.js';
import type { GameHost } from '../../types.js';
import { gradeStyles } from '../../views/grades.styles.js';
import type { TileLooks } from '../../views/tile.js';
import { Adviser } from '../hint/adviser.js';
import { offersToPlayFrom } from '../replay/play-from-here.js';
import { stepOfKey } from '../replay/step-of-key.js';
import { Visit } from '../replay/visit.js';
import { boardBefore } from './board-before.js';
import { reviewChart } from './chart.js';
import { describeMove, marksOf, titleOf } from './describe-move.js';
import { keyMomentList } from './key-moments.js';
import { moveSteps } from './move-steps.js';
import { reviewTemplate, type ReviewPage } from './page.js';
import { Practice } from './practice.js';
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
  readonly styles = [gradeStyles, progressStyles, reviewStyles];
  readonly screen = 'review';
  readonly #host: Host;
  readonly #attributes: { readonly tiles: TileLooks | null };
  /** The review has a search of its own, so that a hint does not overtake it. */
  readonly #adviser: Adviser;
  readonly #visit: Visit;
  #game?: ReviewedGame;
  /** The move that the player has gone to. Until then the key moments are on show. */
  #chosen?: number;
  #practice?: Practice;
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
    const direction = directionOf(event);
    if (keyName(event) === 'escape') this.#visit.close();
    else if (!direction) return false;
    else if (this.#practice) void this.#practice.play(direction);
    else this.#goTo(this.#index + (this.#chosen === undefined ? 0 : stepOfKey(event)));
    return true;
  }

  render(slot: Slot): unknown {
    const [game, text] = [this.#game, this.#host.text()];
    if (slot !== 'overlay' || !game) return undefined;
    const isFirstPage = !this.#practice && this.#chosen === undefined;
    const page =
      this.#practice?.page(this.#attributes.tiles) ??
      (isFirstPage ? this.#momentsPage(game) : this.#movePage(game));
    const back = { label: text.get('keyMoments'), part: 'back', click: () => this.#turnTo() };
    const close = { label: text.get('close'), part: 'close', click: () => this.#visit.close() };
    return reviewTemplate(page, { back: isFirstPage ? undefined : back, close }, text);
  }

  #titleOf({ progress, summary }: ReviewedGame): string {
    return this.#host
      .text()
      .get(progress < 1 ? 'reviewing' : 'accuracy', { value: Math.floor(summary.accuracy) });
  }

  #momentsPage(game: ReviewedGame): ReviewPage {
    const [{ offer }, text, index] = [this.#host, this.#host.text(), this.#index];
    const click = () =>
      this.#turnTo(undefined, new Practice(this.#host, this.#adviser, game, () => this.#turnTo()));
    const practise = offer({ text: 'retry', part: 'primary practise', click });
    const hasMoments = game.summary.keyMoments.length > 0;
    return {
      title: this.#titleOf(game),
      main: keyMomentList(game, { looks: this.#attributes.tiles, text }, this.#goTo),
      chart: reviewChart(game, { index, text, hasLegend: true }, this.#goTo),
      buttons: buttonRow('steps', [
        practise && hasMoments ? { ...practise, spent: game.progress < 1 } : undefined,
        offer({ text: 'allMoves', part: 'all-moves', click: () => this.#goTo(index) }),
      ]),
    };
  }

  #movePage(game: ReviewedGame): ReviewPage {
    const [text, index] = [this.#host.text(), this.#index];
    const [board, move] = [boardBefore(game, index), game.moves[index]];
    return {
      title: this.#titleOf(game),
      main: html`<board-view
        class="stage"
        .game=${board}
        .looks=${this.#attributes.tiles}
        .text=${text}
        .marks=${move && marksOf(board, move)}
      ></board-view>`,
      verdict: {
        title: titleOf(game, index, text),
        sentence: move ? describeMove(move, index, text) : '',
      },
      chart: reviewChart(game, { index, text, hasLegend: false }, this.#goTo),
      buttons: [
        moveSteps(game, { index, text }, this.#goTo),
        buttonRow('steps', offersToPlayFrom(this.#host, board)),
      ],
    };
  }

  get #index(): number {
    return this.#chosen ?? this.#game?.summary.turningPoint ?? (this.#game?.moves.length ?? 1) - 1;
  }

  open(): void {
    const { session, endReason } = this.#host.model();
    if (endReason && session.game.step) this.show(session);
  }

  show({ game, id }: Session): void {
    try {
      const replay = readReplay(encodeReplay(game));
      if (!this.#visit.open()) return;
      this.#game = new ReviewedGame(replay);
    } catch (error) {
      return this.#host.fail(error);
    }
    this.#turnTo();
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

  #finish(game: ReviewedGame): void {
    this.#adviser.stop();
    this.#host.announce(this.#titleOf(game));
  }

  readonly #goTo = (index: number): void =>
    this.#turnTo(Math.max(0, Math.min(index, (this.#game?.moves.length ?? 1) - 1)));

  /** With neither a move nor practice, it turns to the key moments. */
  #turnTo(chosen?: number, practice?: Practice): void {
    this.#chosen = chosen;
    this.#practice = practice;
    this.#host.element.requestUpdate();
  }
}
