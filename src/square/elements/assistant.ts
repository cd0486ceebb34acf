import type { ReactiveController } from '@lit/reactive-element';
import { html } from 'lit';
import { Background } from '../../shared/background.js';
import { DIRECTIONS, type Direction } from '../../shared/core/direction.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { icon } from '../../shared/ui/buttons.js';
import { UP_ICON } from '../../shared/ui/icons.js';
import type { Game } from '../engine/game.js';
import { hintJob } from '../hint-job.js';
import { assistantStyles } from './assistant.styles.js';
import type { GameContext } from './context.js';

/** Hints. */
export class Assistant implements ReactiveController {
  readonly #context: GameContext;
  readonly #background = new Background(hintJob);
  #search?: { game: Game; answer: Promise<Direction[] | null | undefined> };
  /** A whole winning line from the start of the level. Hints keep to it, so they never dither. */
  #line?: { game: Game; directions: Direction[] };
  #shown?: { game: Game; direction: Direction | null };

  constructor(context: GameContext) {
    this.#context = context;
    context.element.addController(this);
  }

  hostUpdated(): void {
    if (this.#search && this.#search.game !== this.#context.controller.game) this.#stop();
  }

  hostDisconnected(): void {
    // A move in the DOM connects it again at once, and keeps the search.
    queueMicrotask(() => this.#context.element.isConnected || this.#stop());
  }

  /** `game` is the position at the time of asking. */
  async hint(game: Game): Promise<Direction | null> {
    const context = this.#context;
    if (game !== context.controller.game || game.status !== 'playing') return null;
    const direction = this.#nextOnLine() ?? (await this.#findStep(game));
    if (direction === undefined || game !== context.controller.game) return null;
    const { text } = context;
    this.#shown = { game, direction };
    context.announce(
      direction ? text.get('suggestion', { direction: text.get(direction) }) : text.get('noHint'),
    );
    return direction;
  }

  /** The arrow of a hint, to lie over the player. */
  render(): unknown {
    const direction = this.#current?.direction;
    return direction && html`<div part="arrow" class=${direction}>${icon(UP_ICON)}</div>`;
  }

  /** A word for the eye that the search is running or found nothing. */
  renderRemark(): unknown {
    const key = this.#search ? 'thinking' : this.#current?.direction === null && 'noHint';
    if (!key) return undefined;
    return html`<p class="remark ${key}" part="advice" aria-hidden="true">
      ${this.#context.text.get(key)}
    </p>`;
  }

  get #current() {
    return this.#shown?.game === this.#context.controller.game ? this.#shown : undefined;
  }

  get #played(): Direction[] {
    return this.#context.controller.session.attempt.history.map(([index]) => DIRECTIONS[index]);
  }

  #nextOnLine(): Direction | undefined {
    const { level, seed, turns } = this.#context.controller.game;
    const line = this.#line;
    if (line?.game.level !== level || line.game.seed !== seed) return undefined;
    const followed = this.#played.every((step, turn) => step === line.directions[turn]);
    return followed ? line.directions[turns] : undefined;
  }

  /** `undefined` if the search was stopped. */
  async #findStep(game: Game): Promise<Direction | null | undefined> {
    const { element } = this.#context;
    const played = this.#played;
    addStyles(element, assistantStyles);
    if (this.#search && this.#search.game !== game) this.#stop();
    const search = (this.#search ??= { game, answer: this.#background.ask(game) });
    element.requestUpdate();
    try {
      const win = await search.answer;
      if (win) this.#line = { game, directions: [...played, ...win] };
      return win && win[0];
    } catch (error) {
      this.#context.showError(error);
      throw error;
    } finally {
      if (this.#search === search) this.#search = undefined;
      if (!element.isConnected) this.#stop();
      element.requestUpdate();
    }
  }

  #stop(): void {
    this.#search = undefined;
    this.#background.stop();
  }
}
