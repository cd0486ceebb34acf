import type { ReactiveController, ReactiveElement } from 'lit';
import { observersFor } from '../../shared/ui/observers.js';

const MAX_SCALE = 4;

/** Keeps one canvas pixel to a device pixel: after a zoom, on another screen, or in a scaled slide. */
export class CanvasFit implements ReactiveController {
  readonly #host: ReactiveElement;
  #observers: (ResizeObserver | IntersectionObserver)[] = [];
  #density?: MediaQueryList;

  /** The host has the canvas's size, and draws it again when it updates. */
  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const view = observersFor(this.#host);
    this.#observers = [
      new view.ResizeObserver(() => this.fit()),
      // No observer hears of a new scale. A slide deck sets one as a slide comes, or the window changes.
      new view.IntersectionObserver(() => this.fit()),
    ];
    for (const observer of this.#observers) observer.observe(this.#host);
    addEventListener('resize', this.#fitAfterPage);
  }

  hostDisconnected(): void {
    for (const observer of this.#observers) observer.disconnect();
    removeEventListener('resize', this.#fitAfterPage);
    if (this.#density) this.#density.onchange = null;
  }

  readonly #fitAfterPage = (): void => void requestAnimationFrame(() => this.fit());

  fit(): void {
    const canvas = this.#host.querySelector('canvas');
    if (!canvas || !this.#host.isConnected) return;
    const { clientWidth, clientHeight } = canvas;
    // A canvas with no room is fitted again when it gets some.
    if (clientWidth) this.#watchDensity();
    // Never below 1, since a dialog that grows as it opens is measured while it is small.
    const drawnWidth = Math.max(clientWidth, Math.round(canvas.getBoundingClientRect().width));
    const density = devicePixelRatio * Math.min(MAX_SCALE, drawnWidth / clientWidth || 1);
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.round(side * density));
    if (width === canvas.width && height === canvas.height) return;
    Object.assign(canvas, { width, height });
    this.#host.requestUpdate();
  }

  #watchDensity(): void {
    if (this.#density) this.#density.onchange = null;
    this.#density = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    this.#density.onchange = () => this.fit();
  }
}
