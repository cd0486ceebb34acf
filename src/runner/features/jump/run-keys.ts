import type { Feature } from '../../../shared/features/feature.js';
import { keyName, shortcutOf } from '../../../shared/input/key-name.js';
import type { Host } from '../../types.js';

type ButtonName = 'play' | 'music' | 'restart' | 'menu';

const OWN_KEYS: Partial<Record<string, ButtonName>> = { p: 'play', v: 'music' };

/** The keys that stand for the buttons above the board. Escape opens the menu during a run. */
export class RunKeys implements Feature {
  readonly keyPriority = 'shortcut';
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  onKey(event: KeyboardEvent): boolean | undefined {
    const button = this.#buttonOf(event);
    if (!button || !this.#host.shows(button)) return undefined;
    if (event.repeat) return true;
    if (button !== 'play') this.#host.dispatch({ type: button });
    else this.#host.dispatch({ type: this.#isRunning ? 'pause' : 'start' });
    return true;
  }

  get #isRunning(): boolean {
    return this.#host.model().status === 'playing';
  }

  #buttonOf(event: KeyboardEvent): ButtonName | undefined {
    const [key, shortcut] = [keyName(event), shortcutOf(event)];
    if (key === 'escape' && this.#isRunning) return 'menu';
    return shortcut === 'restart' || shortcut === 'menu' ? shortcut : OWN_KEYS[key];
  }
}
