import { copyText } from '../../shared/clipboard.js';
import type { Card } from '../../shared/ui/card.js';
import type { GameContext } from './context.js';

/** What each card says and offers. */
export class Cards {
  readonly #context: GameContext;
  readonly #showSaves: () => void;
  #copied?: string;

  constructor(context: GameContext, showSaves: () => void) {
    this.#context = context;
    this.#showSaves = showSaves;
  }

  menu(): Card {
    const context = this.#context;
    const { controller, text } = context;
    const { set, game, state } = controller;
    const progress = text.get('progress', { count: state.solvedCount, total: state.levelCount });
    return {
      name: 'home',
      title: set.title || text.get('title'),
      summary: [game.level.title, game.level.author, progress].filter(Boolean).join(' · '),
      buttons: [
        ...context.offer('continue', () => controller.show('game')),
        ...context.offer('levels', () => controller.show('levels')),
        ...context.offer('saves', this.#showSaves),
      ],
    };
  }

  win(): Card {
    const context = this.#context;
    const { controller, text } = context;
    const { level, levelCount, solvedCount, moves, pushes, lurd, canUndo } = controller.state;
    const finished = levelCount > 1 && solvedCount === levelCount && level === levelCount;
    const copy = this.#copied === lurd ? 'copied' : 'copy';
    return {
      name: 'won',
      result: true,
      title: finished ? text.get('allSolved') : text.get('won', { level }),
      summary: text.get('result', { moves, pushes }),
      buttons: [
        ...(level < levelCount ? context.offer('next', () => controller.goTo(level)) : []),
        ...(lurd ? context.offer('restart', () => controller.restart(), 'restart') : []),
        ...(canUndo ? context.offer('undo', () => controller.undo(), 'undo') : []),
        ...(lurd ? context.offer(copy, () => this.#copy(lurd), undefined, 'copy') : []),
        ...context.offer('menu', () => controller.show('home'), 'menu'),
      ],
    };
  }

  async #copy(lurd: string): Promise<void> {
    // With no clipboard, the files screen shows the moves to copy by hand.
    if (!(await copyText(lurd))) return this.#showSaves();
    this.#copied = lurd;
    this.#context.announce(this.#context.text.get('copied'));
  }
}
