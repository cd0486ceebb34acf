import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { preventFling } from '../../shared/input/fling.js';
import { prefersCalm } from '../../shared/ui/motion.js';
import { View } from '../../shared/ui/view.js';
import type { BackgroundName, SkinName } from '../choices.js';
import type { Command } from '../commands.js';
import type { RunnerMap } from '../engine/map.js';
import type { GameRunnerState } from '../events.js';
import type { Play } from '../play.js';
import type { AudioEntity, View as SceneView } from '../scene/entity.js';
import { BACKDROPS, SKIN_LOOKS } from '../scene/looks.js';
import { Scene } from '../scene/scene.js';
import type { GameText } from '../text/en.js';
import { CanvasFit } from './canvas-fit.js';

/**
 * The canvas. It asks for frames only while something moves, and fires `rest` when nothing does.
 * @element board-view
 */
export class BoardView extends View<Command> {
  @property({ attribute: false }) state!: GameRunnerState;
  @property({ attribute: false }) map!: RunnerMap;
  @property({ attribute: false }) play!: Readonly<Play>;
  @property({ attribute: false }) practice = false;
  @property({ attribute: false }) background!: BackgroundName;
  @property({ attribute: false }) skin!: SkinName;
  @property({ attribute: false }) sounds: readonly AudioEntity[] = [];
  @property({ attribute: false }) text!: GameText;
  @property({ attribute: false }) playable = false;
  @property({ attribute: false }) underCard = false;

  @query('canvas', true) private canvas!: HTMLCanvasElement;
  readonly #scene = new Scene();
  readonly #canvasFit = new CanvasFit(this);
  #frame = 0;
  #drawnAt = 0;
  /** The time of the frame being drawn. An update between frames has none. */
  #frameTime?: number;

  override focus(options?: FocusOptions): void {
    this.canvas.focus(options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopFrames();
  }

  /** The page may have scaled the game since it was last measured. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('state')?.status;
    if (before && before !== 'playing' && this.state.status === 'playing') this.#canvasFit.fit();
  }

  protected override render(): TemplateResult {
    const prompt = this.#prompt;
    return html`<canvas
        class=${this.playable ? 'playable' : ''}
        part="board"
        role="application"
        tabindex="0"
        aria-label=${this.text.get('board')}
        @pointerdown=${this.#onPress}
        @touchmove=${this.#onTouchMove}
      ></canvas>
      ${prompt ? html`<p part="prompt">${prompt}</p>` : nothing}`;
  }

  protected override updated(): void {
    // jsdom has no canvas, and logs an error if it is asked for one.
    const canDraw = this.isConnected && 'CanvasRenderingContext2D' in window;
    const pen = canDraw && this.canvas.getContext('2d');
    if (pen && this.#scene.render(pen, this.#sceneView, this.#takeElapsed(), this.sounds)) {
      this.#frame ||= requestAnimationFrame(this.#onFrame);
    } else {
      this.#stopFrames();
      this.dispatchEvent(new Event('rest'));
    }
  }

  get #prompt(): string | undefined {
    const { text, state } = this;
    if (this.underCard) return undefined;
    if (state.finishable === false) return text.get('unfinishable');
    if (state.status === 'playing') {
      if (state.showing) return text.get('showMe');
      return this.practice ? text.get('practice') : undefined;
    }
    return this.playable ? text.get(state.status === 'paused' ? 'paused' : 'ready') : undefined;
  }

  get #sceneView(): SceneView {
    const { run, previousY, between, checkpoints } = this.play;
    const { status, showing, attempts } = this.state;
    return {
      map: this.map,
      status,
      run,
      previousY,
      between,
      checkpoint: this.practice ? checkpoints.latest : undefined,
      label: showing ? '' : this.text.get('attempt', { value: attempts }),
      backdrop: BACKDROPS[this.background],
      skin: SKIN_LOOKS[this.skin],
      calm: prefersCalm(),
    };
  }

  /** The seconds that this picture moves on by. */
  #takeElapsed(): number {
    const now = this.#frameTime;
    if (now === undefined) {
      if (!this.#frame) this.#drawnAt = performance.now();
      return 0;
    }
    const elapsed = Math.max(0, now - this.#drawnAt) / 1000;
    this.#drawnAt = now;
    this.#frameTime = undefined;
    return elapsed;
  }

  readonly #onFrame = (now: number): void => {
    this.#frame = 0;
    this.#frameTime = now;
    this.requestUpdate();
    this.send({ type: 'advance', now });
    // After a crash the game stands still, and only the picture moves on.
    this.performUpdate();
  };

  #stopFrames(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  #onPress({ button, pointerId }: PointerEvent): void {
    if (!button && this.playable) this.send({ type: 'press', holder: pointerId }, true);
  }

  #onTouchMove(event: TouchEvent): void {
    if (this.playable) preventFling(event);
  }
}
