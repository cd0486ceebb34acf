import { keyName } from '../../shared/input/key-name.js';
import { addStyles } from '../../shared/ui/add-styles.js';
import { renderCard } from '../../shared/ui/card.js';
import { cardStyles } from '../../shared/ui/card.styles.js';
import { primaryButtonStyles } from '../../shared/ui/primary.styles.js';
import { cardFor } from './cards.js';
import type { GameContext } from './context.js';
import type { LevelPicker } from './level-picker.js';

/** Everything that covers the game: cards and the level picker. */
export class Screens {
  readonly #context: GameContext;
  #picker?: LevelPicker;

  constructor(context: GameContext) {
    this.#context = context;
  }

  render(): unknown {
    const { element, controller } = this.#context;
    const { screen, game } = controller;
    const name = screen === 'game' ? game.status : screen;
    if (name === 'playing') return undefined;
    addStyles(element, cardStyles, primaryButtonStyles);
    if (name === 'levels') return this.#picker?.render();
    return renderCard(cardFor(name, this.#context, () => void this.#showLevels()));
  }

  /** Returns whether the key is used up. */
  onKey(event: KeyboardEvent): boolean {
    const { controller } = this.#context;
    if (controller.screen === 'game') return false;
    if (keyName(event) !== 'escape')
      return controller.screen === 'levels' && !!this.#picker?.onKey(event);
    controller.show('game');
    return true;
  }

  async #showLevels(): Promise<void> {
    const { controller, loadPart } = this.#context;
    const { screen, game } = controller;
    const part = await loadPart(import('./level-picker.js')).catch(() => undefined);
    // The player may have moved on while it loaded.
    if (!part || controller.screen !== screen || controller.game !== game) return;
    this.#picker = new part.LevelPicker(this.#context);
    controller.show('levels');
  }
}
