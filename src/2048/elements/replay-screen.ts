import type { ReactiveController } from '@lit/reactive-element';
import { html, type TemplateResult } from 'lit';
import { createChild } from '../../shared/define.js';
import { directionOf } from '../../shared/input/key-name.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { iconButton } from '../../shared/ui/buttons.js';
import { cardStyles } from '../../shared/ui/card.styles.js';
import { CLOSE_ICON, PAUSE_ICON, PLAY_ICON } from '../../shared/ui/icons.js';
import { primaryButtonStyles } from '../../shared/ui/primary.styles.js';
import { readReplay, type Replay } from '../engine/verify-replay.js';
import type { TextKey } from '../text/index.js';
import { BoardView } from './board-view.js';
import type { GameContext } from './context.js';
import { replayStyles } from './replay-screen.styles.js';
import { StatusBar2048 } from './status-bar.js';
import { dressTile } from './tile-looks.js';

const STEP_MS = 260;
const COUNTERS = ['score', 'moves'];
const PREVIOUS_ICON = 'M6 6v12M17 6l-6 6 6 6';
const NEXT_ICON = 'M18 6v12M7 6l6 6-6 6';

/** Plays a replay on a board of its own, over the player's game. This module loads on first use. */
export class ReplayScreen implements ReactiveController {
  readonly #context: GameContext;
  readonly #replay: Replay;
  readonly #board = createChild('board-view', BoardView);
  readonly #counters = createChild('status-bar', StatusBar2048);
  #step = 0;
  #playing = !matchMedia('(prefers-reduced-motion)').matches;
  #timer = 0;

  /** Throws an `ArcadeError` if the replay does not hold. */
  constructor(context: GameContext, replay: string) {
    this.#context = context;
    this.#replay = readReplay(replay);
    this.#playing &&= this.#replay.length > 0;
    context.element.addController(this);
  }

  hostConnected(): void {
    this.#schedule();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#context.element.removeController(this);
  }

  onKey(event: KeyboardEvent): boolean {
    const direction = directionOf(event);
    const step = direction === 'left' || direction === 'down' ? -1 : 1;
    if (direction) this.#seek(this.#step + step);
    return !!direction;
  }

  render(): TemplateResult {
    const { element, controller, text } = this.#context;
    const [step, { length }] = [this.#step, this.#replay];
    const game = this.#replay.gameAfter(step);
    const state = { ...controller.state, score: game.score, moves: game.moves };
    const button = (icon: string, key: TextKey, part: string, click: () => void) =>
      iconButton(icon, { label: text.get(key), part, click });
    const toggle = () => this.#seek(step < length ? step : 0, !this.#playing);
    const scrub = ({ target }: Event) => this.#seek((target as HTMLInputElement).valueAsNumber);
    addStyles(element, cardStyles, primaryButtonStyles, replayStyles);
    return html`<div class="overlay" part="overlay">
      <div class="replay" part="replay" role="dialog" aria-label=${text.get('replay')}>
        <div class="bar">
          ${this.#counters.show({ state, controls: COUNTERS, text })}
          ${button(CLOSE_ICON, 'close', 'close', () => controller.show('game'))}
        </div>
        ${this.#board.show({ game, looks: element.tiles, dress: dressTile, text })}
        <div class="bar transport">
          ${
            this.#playing
              ? button(PAUSE_ICON, 'pause', 'primary pause', toggle)
              : button(PLAY_ICON, 'play', 'primary play', toggle)
          }
          ${button(PREVIOUS_ICON, 'previous', 'previous', () => this.#seek(step - 1))}
          ${button(NEXT_ICON, 'next', 'next', () => this.#seek(step + 1))}
          <input
            type="range"
            part="scrubber"
            max=${length}
            .value=${String(step)}
            aria-label=${text.get('moves')}
            aria-valuetext=${text.get('position', { count: step, total: length })}
            @input=${scrub}
          />
        </div>
      </div>
    </div>`;
  }

  #seek(step: number, playing = false): void {
    this.#step = Math.max(0, Math.min(step, this.#replay.length));
    this.#playing = playing && this.#step < this.#replay.length;
    this.#schedule();
    this.#context.element.requestUpdate();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (this.#playing) this.#timer = setTimeout(() => this.#seek(this.#step + 1, true), STEP_MS);
  }
}
