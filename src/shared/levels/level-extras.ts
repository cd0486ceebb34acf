import { ArcadeExtras } from '../arcade-extras.js';
import type { Context } from '../context.js';
import { renderCard, type Card } from '../ui/card.js';
import { LevelPicker, type LevelList } from './level-picker.js';

/** The extras of a game whose levels can be picked from a list. */
export abstract class LevelExtras<GameContext extends Context> extends ArcadeExtras<GameContext> {
  #picker?: LevelPicker;

  protected abstract levelList(): LevelList;

  protected abstract card(name: 'home' | 'won' | 'over'): Card;

  /** What covers the game, if anything does. */
  renderScreen(): unknown {
    const { element, controller } = this.context;
    const { screen, state } = controller;
    if (screen === 'levels') {
      return (this.#picker ??= new LevelPicker(this.context)).render(this.levelList());
    }
    this.#picker = undefined;
    const name = screen === 'home' ? screen : state.status;
    const isCard = name === 'home' || name === 'won' || name === 'over';
    return isCard ? renderCard(element, this.card(name)) : undefined;
  }

  override onKey(event: KeyboardEvent): boolean | undefined {
    return this.#picker?.onKey(event) || super.onKey(event);
  }
}
