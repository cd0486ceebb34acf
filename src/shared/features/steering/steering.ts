import type { Screen } from '../../controller/commands.js';
import type { Direction } from '../../core/direction.js';
import type { GameStatus } from '../../events.js';
import { directionOf } from '../../input/key-name.js';
import type { Feature, GameHost } from '../feature.js';

export interface SteeredModel {
  screen: Screen;
  status: GameStatus;
}

/** Whether the player can move now. */
export function canSteer({ model, element }: GameHost<SteeredModel>): boolean {
  const { screen, status } = model();
  return !element.readOnly && screen === 'game' && status !== 'won' && status !== 'over';
}

type Host = GameHost<SteeredModel, { type: 'move'; direction: Direction }, Direction | 'blocked'>;

/** The player's own moves on a board. Unlike the page's, they wait while anything covers it. */
export class Steering implements Feature {
  readonly keyPriority = 'move';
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
    if (event.isTrusted && canSteer(this.#host)) this.#host.drawWithNextFrame();
    return true;
  }

  steer(direction: Direction): void {
    const host = this.#host;
    if (!canSteer(this.#host)) return;
    if (host.dispatch({ type: 'move', direction })) return;
    const text = host.text();
    host.announce(text.get('blocked', { direction: text.get(direction) }));
  }
}
