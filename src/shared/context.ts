import type { ArcadeController } from './arcade-controller.js';
import type { ArcadeElement } from './arcade-element.js';
import type { ErrorCode } from './core/error.js';
import type { Problem } from './frame-element.js';
import type { LoadPart, LoadRequest } from './loading.js';
import { FullText } from './text/full-text.js';
import type { Messages, Text } from './text/text.js';
import type { Button } from './ui/buttons.js';

/** As much of an element as the shared parts need to know. */
type AnyElement = Pick<
  ArcadeElement,
  | keyof HTMLElement
  | 'readOnly'
  | 'renderRoot'
  | 'requestUpdate'
  | 'addController'
  | 'removeController'
>;

/** What the parts that load on first use may do with a game. */
export class Context<
  Element extends AnyElement = AnyElement,
  Controller extends ArcadeController = ArcadeController,
  Key extends string = string,
> {
  readonly element: Element;
  readonly controller: Controller;
  readonly loadPart: LoadPart;
  /** The members in brackets are the element's protected ones: these parts are the rest of it. */
  readonly #inside: ArcadeElement;
  readonly #laterEnglish: Messages<Key>;
  #texts?: { first: Text<string>; whole: Text<string> };

  constructor(element: Element, laterEnglish: Messages<Key>) {
    this.element = element;
    this.#inside = element as AnyElement as ArcadeElement;
    this.controller = this.#inside['controller'] as Controller;
    this.loadPart = this.#inside['loadPart'];
    this.#laterEnglish = laterEnglish;
  }

  /** The game's text, with English for these parts wherever it has none. */
  get text(): Text<Key | ErrorCode> {
    const first = this.#inside['text'];
    if (first !== this.#texts?.first) {
      const whole = new FullText(first.locale, { ...this.#laterEnglish, ...first.messages });
      this.#texts = { first, whole };
    }
    return this.#texts.whole;
  }

  /** Whether `controls` and `readonly` leave this control. */
  shows(control: string): boolean {
    return this.#inside['shown'].includes(control);
  }

  /** A card's button, or none if the game is read-only or `control` is hidden. */
  offer(key: Key, click: () => unknown, control?: string, part: string = key): Button[] {
    const hidden = this.element.readOnly || (control && !this.shows(control));
    return hidden ? [] : [{ label: this.text.get(key), part, click }];
  }

  /** Draws at once what would wait for the next frame. */
  drawNow(): void {
    this.#inside['performUpdate']();
  }

  emit(type: `game-${string}`, facts?: object): void {
    this.#inside['emit'](type, facts);
  }

  announce(message: string): void {
    this.#inside['announce'](message);
  }

  showError(error: unknown, remedy?: Problem['remedy']): void {
    this.#inside['showError'](error, remedy);
  }

  /** Tells the player of something that did not stop the game, so the page gets no error. */
  warn(error: Problem['error']): void {
    this.#inside['problem'] = { error };
  }

  /** Loads the player's file. A failure is shown, and goes no further. */
  open(request: LoadRequest): void {
    this.#inside['listener'].needsFile({ ...request, byPlayer: true });
  }
}
