import type { ReactiveController } from '@lit/reactive-element';
import { html } from 'lit';
import { Background } from '../../shared/background.js';
import type { Direction } from '../../shared/core/direction.js';
import { ignore } from '../../shared/loading.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { icon } from '../../shared/ui/buttons.js';
import { UP_ICON } from '../../shared/ui/icons.js';
import { primaryButtonStyles } from '../../shared/ui/primary.styles.js';
import { textButton } from '../../shared/ui/text-button.js';
import { createHintJob } from '../hint-job.js';
import { assistantStyles } from './assistant.styles.js';
import type { GameContext } from './context.js';

/** Long enough for a slide to be seen. */
const AUTOPLAY_STEP_MS = 150;

type Cells = readonly number[];

/** Hints and autoplay. */
export class Assistant implements ReactiveController {
  readonly #context: GameContext;
  readonly #background = new Background(createHintJob());
  /** The latest search. A board is known by its `cells`, which every change replaces. */
  #search?: { cells: Cells; answer: Promise<Direction | null | undefined> };
  #shown?: { cells: Cells; direction: Direction };
  #autoplayTimer = 0;

  constructor(context: GameContext) {
    this.#context = context;
    const { element } = context;
    element.addController(this);
    for (const type of ['keydown', 'pointerdown']) {
      element.addEventListener(type, () => element.readOnly || this.#stopAutoplay());
    }
  }

  hostConnected(): void {
    this.#context.element.requestUpdate();
  }

  hostUpdated(): void {
    if (!this.#autoplaying) return this.#cancelStep();
    // The search runs while the last move is still sliding.
    this.#autoplayTimer ||= setTimeout(() => void this.#autoplayStep(), AUTOPLAY_STEP_MS);
    this.#think().catch(ignore);
  }

  hostDisconnected(): void {
    this.#cancelStep();
    // A move in the DOM connects it again at once, and keeps the search.
    queueMicrotask(() => this.#context.element.isConnected || this.#rest());
  }

  /** `cells` is the board at the time of asking. */
  async hint(cells: Cells): Promise<Direction | null> {
    const { controller, element } = this.#context;
    if (cells !== controller.game.cells) return null;
    const direction = await this.#bestMove().finally(() => element.isConnected || this.#rest());
    if (!direction) return null;
    const { text } = this.#context;
    this.#shown = { cells: controller.game.cells, direction };
    this.#context.announce(text.get('suggestion', { direction: text.get(direction) }));
    return direction;
  }

  /** What lies over the board: the Stop button, or the arrow of a hint. */
  render(): unknown {
    const { element, controller } = this.#context;
    const shown = this.#shown?.cells === controller.game.cells ? this.#shown : undefined;
    const stoppable = this.#autoplaying && !element.readOnly;
    if (controller.screen !== 'game' || (!shown && !stoppable)) return undefined;
    addStyles(element, assistantStyles, primaryButtonStyles);
    const label = this.#context.text.get('stop');
    const content = stoppable
      ? textButton({ label, part: 'primary stop', click: () => this.#stopAutoplay() })
      : html`<div class="arrow ${shown?.direction}" part="arrow">${icon(UP_ICON)}</div>`;
    return html`<div class="assistance">${content}</div>`;
  }

  get #autoplaying(): boolean {
    const { element, controller } = this.#context;
    const { screen, game } = controller;
    return element.autoplay && element.isConnected && screen === 'game' && !game.over;
  }

  #think(): Promise<Direction | null | undefined> {
    const { width, height, cells, fourChance } = this.#context.controller.game;
    if (this.#search?.cells !== cells) {
      this.#search = { cells, answer: this.#background.ask({ width, height, cells, fourChance }) };
    }
    return this.#search.answer;
  }

  /** Nothing if the board has changed meanwhile, or if the answer is no longer `wanted`. */
  async #bestMove(wanted = () => true): Promise<Direction | undefined> {
    const { controller } = this.#context;
    const { cells } = controller.game;
    const direction = await this.#think().catch((error: unknown) => {
      this.#search = undefined;
      this.#stopAutoplay();
      this.#context.showError(error);
      throw error;
    });
    controller.sync();
    if (!direction || cells !== controller.game.cells || !wanted()) return undefined;
    controller.markAssisted();
    return direction;
  }

  async #autoplayStep(): Promise<void> {
    const timer = this.#autoplayTimer;
    const stillDue = () => timer === this.#autoplayTimer && this.#autoplaying;
    // A failure has been shown, and has ended autoplay.
    const direction = await this.#bestMove(stillDue).catch(ignore);
    if (timer === this.#autoplayTimer) this.#autoplayTimer = 0;
    if (direction) this.#context.controller.move(direction, true);
    this.#context.element.requestUpdate();
  }

  #stopAutoplay(): void {
    this.#context.element.autoplay = false;
  }

  #cancelStep(): void {
    clearTimeout(this.#autoplayTimer);
    this.#autoplayTimer = 0;
  }

  #rest(): void {
    this.#background.stop();
    this.#search = undefined;
  }
}
