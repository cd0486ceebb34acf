import { directionOf, keyName } from '../../shared/input/key-name.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { renderCard } from '../../shared/ui/card.js';
import { cardStyles } from '../../shared/ui/card.styles.js';
import { primaryButtonStyles } from '../../shared/ui/primary.styles.js';
import { cardFor, type Menu } from './cards.js';
import type { GameContext } from './context.js';
import { screenStyles } from './screens.styles.js';
import { renderSettings } from './settings-card.js';

/** Everything that covers the game: the menu, the settings and the result of a run. */
export class Screens {
  menu?: Menu;
  readonly #context: GameContext;

  constructor(context: GameContext) {
    this.#context = context;
  }

  readonly open = (menu: Menu | undefined): void => {
    this.menu = menu;
    if (menu) this.#context.controller.pause();
    this.#context.element.requestUpdate();
  };

  render(): unknown {
    const context = this.#context;
    const { status } = context.controller;
    if (status === 'playing') this.menu = undefined;
    const screen = this.menu ?? (status === 'won' || status === 'over' ? status : undefined);
    if (!screen) return undefined;
    addStyles(context.element, cardStyles, primaryButtonStyles, screenStyles);
    return screen === 'settings'
      ? renderSettings(context, () => this.open(undefined))
      : renderCard(cardFor(screen, context, this.open));
  }

  /** Returns whether the key is used up, or nothing to leave it to the game. */
  onKey(event: KeyboardEvent): boolean | undefined {
    const { menu } = this;
    if (menu && keyName(event) === 'escape') {
      if (!event.repeat) this.open(menu === 'settings' ? 'home' : undefined);
      return true;
    }
    // The lists in the settings need their arrows and letters.
    if (menu === 'settings') return false;
    // A last jump pressed just as a card appears must neither close it nor scroll the page.
    const waits = menu ?? this.#context.controller.status === 'won';
    if (waits && directionOf(event)) return true;
    return menu ? false : undefined;
  }
}
