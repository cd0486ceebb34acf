import { originStorage, pageOf } from '../../src/shared/storage/index.js';
import { attributesFor, type Options } from '../options.js';

/** The game on the page, as the code with a script would show it. */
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
    const attributes = attributesFor(options);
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

  /** The next game starts as on a first visit, but for the bests, saves and earlier games. */
  forget({ preferences }: { preferences: boolean }): void {
    // A game stores itself when it is removed.
    this.remove();
    const prefix = `tile-arcade:${this.#tag.replace('game-', '')}:`;
    const place = `:${pageOf(location.pathname)}#game`;
    const pointers = originStorage.keys(`${prefix}place:`).filter((key) => key.includes(place));
    for (const key of pointers) originStorage.set(key, null);
    if (!preferences) return;
    for (const key of originStorage.keys(`${prefix}preferences`)) originStorage.set(key, null);
  }
}
