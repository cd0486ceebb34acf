import { shortcutOf, type Shortcut } from '../../input/key-name.js';
import type { Feature, GameHost } from '../feature.js';

/** The letters that stand for buttons. Each sends the command of the button's own name. */
export class Shortcuts<Name extends Shortcut> implements Feature {
  readonly keyPriority = 'shortcut';
  readonly #host: GameHost<unknown, { type: Name }, never, Name>;
  readonly #names: readonly Name[];

  constructor(
    host: GameHost<unknown, { type: NoInfer<Name> }, never, NoInfer<Name>>,
    names: Name[],
  ) {
    this.#host = host;
    this.#names = names;
  }

  onKey(event: KeyboardEvent): boolean | undefined {
    const type = this.#names.find((name) => name === shortcutOf(event));
    if (!type || !this.#host.shows(type)) return undefined;
    if (type !== 'restart' || !event.repeat) this.#host.dispatch({ type });
    return true;
  }
}
