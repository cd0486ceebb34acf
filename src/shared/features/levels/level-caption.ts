import type { GameStatus } from '../../events.js';
import { renderCaption } from '../../ui/caption.js';
import type { Feature, GameHost, Slot } from '../feature.js';

type Host = GameHost<{ status: GameStatus }>;

/** Says what a level is, until its first move. */
export class LevelCaption implements Feature {
  readonly #host: Host;
  readonly #line: () => unknown;

  /** A file's own text comes in a `<bdi>`, which is kept to one line. */
  constructor(host: Host, line: () => unknown) {
    this.#host = host;
    this.#line = line;
  }

  render(slot: Slot): unknown {
    const isDue = slot === 'remark' && this.#host.model().status === 'ready';
    const line = isDue && this.#host.hasControls() && this.#line();
    return line ? renderCaption('level-title', line) : undefined;
  }
}
