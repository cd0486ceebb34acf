import { attributesFor, type Options } from '../options.js';

/** The game on the page, as the code with a script would show it on a first visit. */
export class TagPreview {
  readonly #stage: HTMLElement;
  readonly #tag: string;
  #game?: HTMLElement;
  #shown: Options = new Map();

  constructor(stage: HTMLElement, tag: string) {
    this.#stage = stage;
    this.#tag = tag;
  }

  /** A new colour or language leaves the game in play alone. */
  show(options: Options): void {
    const game = (this.#game ??= Object.assign(document.createElement(this.#tag), { id: 'game' }));
    // With storage, the visitor's own choices would show in the preview, and the form would change them.
    const attributes = attributesFor(options).set('no-storage', '');
    for (const name of new Set([...this.#shown.keys(), ...attributes.keys()])) {
      const value = attributes.get(name);
      if (value === undefined) game.removeAttribute(name);
      else if (value !== this.#shown.get(name)) game.setAttribute(name, value);
    }
    this.#shown = attributes;
    if (!game.isConnected) this.#stage.replaceChildren(game);
  }

  remove(): void {
    this.#game?.remove();
    this.#game = undefined;
    this.#shown = new Map();
  }
}
