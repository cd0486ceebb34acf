import { html } from 'lit';
import type { Direction } from '../../../shared/core/direction.js';
import { ignore } from '../../../shared/core/error.js';
import { buttonRow, iconButton, type Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import type { CommandDetail } from '../../../shared/ui/view.js';
import { move, type Game } from '../../engine/game.js';
import type { Rating } from '../../hint/summary.js';
import type { GameHost } from '../../types.js';
import type { TileLooks } from '../../views/tile.js';
import type { Adviser } from '../hint/adviser.js';
import { boardBefore } from './board-before.js';
import { describeChance, describeMove, marksOf, titleOf } from './describe-move.js';
import type { ReviewPage } from './page.js';
import type { ReviewedGame } from './reviewed-game.js';
import type { REVIEW_WORDS } from './words.js';

type Host = GameHost<typeof REVIEW_WORDS>;

/** The player's move at a moment. It has no rating until the search has answered. */
interface Try {
  direction: Direction;
  after: Game;
  rating?: Rating | null;
}

const PAD = ['left', 'up', 'down', 'right'] as const;

const isUnsound = ({ grade }: Rating) => grade === 'mistake' || grade === 'blunder';

/** Goes through a game's key moments, and has the player find a sound move in each. It touches no game. */
export class Practice {
  readonly #host: Host;
  readonly #adviser: Adviser;
  readonly #game: ReviewedGame;
  readonly #done: () => void;
  #moment = 0;
  #try?: Try;
  #showsAnswer = false;

  constructor(host: Host, adviser: Adviser, game: ReviewedGame, done: () => void) {
    this.#host = host;
    this.#adviser = adviser;
    this.#game = game;
    this.#done = done;
  }

  /** A move waits until the last one has been taken back, since the board on show is not the moment's. */
  async play(direction: Direction): Promise<void> {
    if (this.#try) return;
    const [board, text] = [this.#board, this.#host.text()];
    const after = move(board, direction);
    if (after === board)
      return this.#host.announce(text.get('blocked', { direction: text.get(direction) }));
    const attempt: Try = { direction, after };
    this.#show(attempt, false);
    attempt.rating = (await this.#adviser.rateMoves(board).catch(ignore))?.[direction];
    // A search that failed has been shown, and the player may try again.
    if (this.#isTrying(attempt)) this.#show(attempt.rating ? attempt : undefined, false);
  }

  page(looks: TileLooks | null): ReviewPage {
    const [text, { keyMoments }] = [this.#host.text(), this.#game.summary];
    const answer = this.#showsAnswer && this.#game.moves[this.#index];
    const steer = ({ detail }: CustomEvent<CommandDetail<{ direction: Direction }>>) =>
      this.play(detail.command.direction);
    return {
      title: text.get('momentOf', { count: this.#moment + 1, total: keyMoments.length }),
      main: html`<board-view
        class="stage"
        .playable=${true}
        .game=${this.#try?.after ?? this.#board}
        .looks=${looks}
        .text=${text}
        .marks=${answer ? marksOf(this.#board, answer) : undefined}
        @command=${steer}
      ></board-view>`,
      verdict: answer
        ? {
            title: titleOf(this.#game, this.#index, text),
            sentence: describeMove(answer, this.#index, text),
          }
        : this.#verdict,
      buttons: [this.#renderPad(), buttonRow('steps', this.#buttons)],
    };
  }

  get #index(): number {
    return this.#game.summary.keyMoments[this.#moment].index;
  }

  get #board(): Game {
    return boardBefore(this.#game, this.#index);
  }

  get #verdict(): ReviewPage['verdict'] {
    const [text, attempt] = [this.#host.text(), this.#try];
    if (!attempt?.rating)
      return { title: '', sentence: text.get(attempt ? 'reviewing' : 'findMove') };
    return {
      title: text.get(isUnsound(attempt.rating) ? 'isUnsound' : 'isSound'),
      sentence: describeChance(attempt.direction, attempt.rating.chance, text),
    };
  }

  /** The main button keeps its place, so that Enter goes on through the moments. */
  get #buttons(): (Button | undefined)[] {
    const { offer } = this.#host;
    const rating = this.#try?.rating;
    const isLast = this.#moment === this.#game.summary.keyMoments.length - 1;
    const next = offer({
      text: isLast ? 'done' : 'nextMoment',
      part: 'next',
      click: () => this.#next(isLast),
    });
    const retry = offer({ text: 'retry', click: () => this.#show(undefined, false) });
    const answer = offer({
      text: 'showAnswer',
      part: 'answer',
      click: () => this.#show(undefined, true),
    });
    const asMain = (button?: Button) => button && { ...button, part: `primary ${button.part}` };
    if (this.#showsAnswer) return [asMain(next), retry];
    if (!rating) return [next, answer];
    return isUnsound(rating) ? [asMain(retry), answer] : [asMain(next), retry];
  }

  #renderPad(): unknown {
    const button = (direction: Direction) =>
      iconButton(ICONS[direction], {
        label: this.#host.text().get(direction),
        part: 'pad',
        spent: !!this.#try,
        click: () => this.play(direction),
      });
    return html`<div class="steps transport">${PAD.map(button)}</div>`;
  }

  #isTrying(attempt: Try): boolean {
    return this.#try === attempt;
  }

  #next(isLast: boolean): void {
    if (isLast) return this.#done();
    this.#moment++;
    this.#show(undefined, false);
  }

  #show(attempt: Try | undefined, showsAnswer: boolean): void {
    this.#try = attempt;
    this.#showsAnswer = showsAnswer;
    this.#host.element.requestUpdate();
  }
}
