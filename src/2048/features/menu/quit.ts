import type { Feature, Slot } from '../../../shared/features/feature.js';
import { directionOf, keyName } from '../../../shared/input/key-name.js';
import type { Button } from '../../../shared/ui/buttons.js';
import { renderCard } from '../../../shared/ui/card.js';
import { ICONS } from '../../../shared/ui/icons.js';
import type { Host } from '../../types.js';
import { gameHeading } from './menu-card.js';

declare module '../../../shared/controller/commands.js' {
  interface Screens {
    rest: true;
  }
}

/** Tells the page that the player has had enough, and leaves the game at rest under a card. */
export class Quit implements Feature {
  readonly menuGroup = 'leave';
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  quit(): void {
    this.#host.dispatch({ type: 'show', screen: 'rest' });
    this.#host.emit('game-quit', {});
  }

  /** At rest, only Enter does anything. */
  onKey(event: KeyboardEvent): boolean | undefined {
    if (!this.#isResting || keyName(event) === 'enter') return undefined;
    return !!directionOf(event);
  }

  menuItems(): (Button | undefined)[] {
    return [
      this.#host.offer({
        text: 'quit',
        control: 'menu',
        icon: ICONS.quit,
        command: { type: 'quit' },
      }),
    ];
  }

  render(slot: Slot): unknown {
    if (slot !== 'overlay' || !this.#isResting) return undefined;
    const startsAnew = this.#host.model().state.over && this.#host.shows('restart');
    const play = this.#host.offer({
      text: 'play',
      command: startsAnew ? { type: 'restart' } : { type: 'show', screen: 'game' },
    });
    return renderCard({ name: 'rest', ...gameHeading(this.#host), buttons: [play] });
  }

  get #isResting(): boolean {
    return this.#host.model().screen === 'rest';
  }
}
