import type { Direction } from '../../core/direction.js';
import type { GameStatus } from '../../events.js';
import { directionOf } from '../../input/key-name.js';
import type { Feature, GameHost } from '../feature.js';

type Host = GameHost<
  { screen: string; status: GameStatus },
  { type: 'move'; direction: Direction },
  Direction | 'blocked'
>;

/** The player's own moves on a board. Unlike the page's, they wait while anything covers it. */
export class Steering implements Feature {
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  onKey(event: KeyboardEvent): boolean | undefined {
    const direction = directionOf(event);
    if (!direction) return undefined;
    this.steer(direction);
    // Drawing within a key's event would make the browser lay out once for it and again for the frame.
    // A card does not wait, because the next key may be meant for its form.
    if (event.isTrusted && this.isOpen) this.#host.drawWithNextFrame();
    return true;
  }

  steer(direction: Direction): void {
    const host = this.#host;
    if (!this.isOpen) return;
    if (host.dispatch({ type: 'move', direction })) return;
    const text = host.text();
    host.announce(text.get('blocked', { direction: text.get(direction) }));
  }

  /** Whether the player can move now. */
  get isOpen(): boolean {
    const { screen, status } = this.#host.model();
    const hasEnded = status === 'won' || status === 'over';
    return !this.#host.element.readOnly && screen === 'game' && !hasEnded;
  }
}
