import type { ReactiveElement } from 'lit';
import type { Direction } from '../../shared/core/direction.js';
import type { Game } from '../engine/game.js';
import { play } from './line.js';

/** How long a wrong move stays on the board. */
const WRONG_MOVE_MS = 900;

/** A reader's latest try at a quiz. */
export class Quiz {
  /** The board after the try, while that is on show. */
  tried?: Game;
  verdict?: 'right' | 'wrong';
  readonly #host: ReactiveElement;
  #timer = 0;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  reset(): void {
    clearTimeout(this.#timer);
    this.tried = this.verdict = undefined;
  }

  /** Returns whether any tile could move that way. No new tile falls, so the move's own result is clear. */
  attempt(asked: Game, direction: Direction, correct: boolean): boolean {
    const tried = play(asked, { direction, newTile: null });
    if (typeof tried === 'string') return false;
    this.reset();
    this.verdict = correct ? 'right' : 'wrong';
    this.#show(tried);
    if (!correct) this.#timer = setTimeout(() => this.#show(undefined), WRONG_MOVE_MS);
    return true;
  }

  #show(tried: Game | undefined): void {
    this.tried = tried;
    this.#host.requestUpdate();
  }
}
