import type { Card } from '../../shared/ui/card.js';
import type { GameContext } from './context.js';

/** What each card says and offers. */
export function cardFor(name: 'home' | 'won' | 'over', context: GameContext): Card {
  const { element, controller, text } = context;
  const { level, levelCount, title, turns, best } = controller.state;
  const restart = context.offer('restart', () => element.restart(), 'restart');
  const levels = context.offer('levels', () => controller.show('levels'), 'menu');

  switch (name) {
    case 'home':
      return {
        name,
        title: title || text.get('levelName', { level }),
        summary: text.get('rules'),
        buttons: [
          ...context.offer('continue', () => controller.show('game')),
          ...restart,
          ...levels,
        ],
      };
    case 'won': {
      const next =
        level < levelCount ? context.offer('next', () => controller.restart(level + 1)) : [];
      return {
        name,
        title: text.get('won'),
        summary: text.get('result', { turns, best: best ?? turns }),
        result: true,
        buttons: next.length ? [...next, ...restart, ...levels] : [...levels, ...restart],
      };
    }
    case 'over':
      return {
        name,
        title: text.get('over'),
        summary: text.get('advice'),
        result: true,
        buttons: [...context.offer('undo', () => element.undo(), 'undo'), ...restart, ...levels],
      };
  }
}
