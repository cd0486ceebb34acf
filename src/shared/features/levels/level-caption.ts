import { renderCaption } from '../../ui/caption.js';
import type { Feature, GameHost, Slot } from '../feature.js';

/** Names the level in play. */
export class LevelCaption implements Feature {
  readonly #host: GameHost<unknown>;
  readonly #line: () => string;

  constructor(host: GameHost<unknown>, line: () => string) {
    this.#host = host;
    this.#line = line;
  }

  render(slot: Slot): unknown {
    const line = slot === 'remark' && this.#host.hasControls() && this.#line();
    return line ? renderCaption('level-title', line) : undefined;
  }
}
