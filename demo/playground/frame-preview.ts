import { frameAttributes, frameBoxStyle, type FrameSizes } from '../embed-code.js';
import type { Options } from '../options.js';
import { FrameRuler } from './frame-ruler.js';

interface Listener {
  /** `sizes` has changed. */
  measured(): void;
  /** The game's events can be heard on this. */
  opened(page: Window): void;
}

/** A dragged slider or colour would otherwise load the frame hundreds of times. */
const SETTLE_MS = 150;

/** The iframe of the code, as high as its game needs. */
export class FramePreview {
  readonly #stage: HTMLElement;
  readonly #tag: string;
  readonly #listener: Listener;
  readonly #ruler: FrameRuler;
  #frame?: HTMLIFrameElement;
  #options: Options = new Map();
  #timer = 0;

  constructor(stage: HTMLElement, ruler: HTMLElement, tag: string, listener: Listener) {
    this.#stage = stage;
    this.#tag = tag;
    this.#listener = listener;
    this.#ruler = new FrameRuler(ruler, tag, () => {
      this.#resize();
      listener.measured();
    });
  }

  get sizes(): FrameSizes {
    return this.#ruler.sizes;
  }

  show(options: Options): void {
    this.measure(options);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#open(), this.#frame ? SETTLE_MS : 0);
  }

  measure(options: Options): void {
    // With storage it would resume what was played under these options before.
    this.#options = new Map(options).set('no-storage', '');
    this.#ruler.measure(options);
  }

  remove(): void {
    clearTimeout(this.#timer);
    this.#frame?.parentElement?.remove();
    this.#frame = undefined;
    this.#ruler.clear();
  }

  get #attributes(): Options {
    return frameAttributes(this.#tag, this.#options, this.sizes);
  }

  #resize(): void {
    this.#frame?.setAttribute('style', this.#attributes.get('style') ?? '');
    this.#frame?.parentElement?.setAttribute('style', frameBoxStyle(this.#options));
  }

  #open(): void {
    const box = document.createElement('div');
    const frame = (this.#frame = box.appendChild(document.createElement('iframe')));
    for (const [name, value] of this.#attributes) frame.setAttribute(name, value);
    frame.onload = () => frame.contentWindow && this.#listener.opened(frame.contentWindow);
    this.#resize();
    this.#stage.replaceChildren(box);
  }
}
