import type { View } from '../scene/entity.js';
import { Scene } from '../scene/scene.js';

interface Director {
  /** Moves the game on to a frame's time. */
  tick(now: number): void;
  view(): Omit<View, 'calm'>;
  /** The picture has come to rest, and no more frames are asked for. */
  rested(): void;
}

/** The canvas and its frames. It asks for frames only while something moves. */
export class Stage {
  readonly canvas = document.createElement('canvas');
  readonly scene = new Scene();
  readonly #director: Director;
  readonly #resizes = new ResizeObserver(() => this.#fit());
  readonly #calm = matchMedia('(prefers-reduced-motion:reduce)');
  #density?: MediaQueryList;
  #frame = 0;
  #drawnAt = 0;

  constructor(director: Director) {
    this.#director = director;
    Object.assign(this.canvas, { tabIndex: 0, role: 'application', part: 'board' });
  }

  connect(): void {
    this.#resizes.observe(this.canvas);
  }

  disconnect(): void {
    this.#resizes.disconnect();
    if (this.#density) this.#density.onchange = null;
    this.#stop();
  }

  /** Draws now, and goes on drawing if the picture moves. */
  refresh(): void {
    if (!this.#frame) this.#drawnAt = performance.now();
    this.#draw(0);
  }

  readonly #onFrame = (now: number): void => {
    this.#frame = 0;
    const elapsed = Math.max(0, now - this.#drawnAt) / 1000;
    this.#drawnAt = now;
    this.#director.tick(now);
    this.#draw(elapsed);
  };

  #draw(elapsed: number): void {
    const pen = this.canvas.isConnected && this.canvas.getContext('2d');
    const view = { ...this.#director.view(), calm: this.#calm.matches };
    if (pen && this.scene.render(pen, view, elapsed)) {
      this.#frame ||= requestAnimationFrame(this.#onFrame);
    } else {
      this.#stop();
      this.#director.rested();
    }
  }

  #stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** One canvas pixel to a device pixel, also after a zoom or a move to another screen. */
  #fit(): void {
    const { canvas } = this;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (this.#density) this.#density.onchange = null;
    this.#density = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    this.#density.onchange = () => this.#fit();
    this.refresh();
  }
}
