import type { Card } from '../../shared/ui/card.js';
import type { TextKey } from '../text/index.js';
import type { GameContext } from './context.js';

/** What each card says and offers. */
export function cardFor(
  name: 'home' | 'won' | 'over',
  context: GameContext,
  showLevels: () => void,
): Card {
  const { element, controller } = context;
  const { level, levelCount, title, turns, best } = controller.state;
  const text = context.text();
  const button = (key: TextKey, click: () => unknown, part: string = key) =>
    element.readOnly ? [] : [{ label: text.get(key), part, click }];
  const restart = button('restart', () => element.restart());
  const levels = button('levels', showLevels, 'saves');

  switch (name) {
    case 'home':
      return {
        name,
        title: title || text.get('levelName', { level }),
        summary: text.get('rules'),
        buttons: [...button('continue', () => controller.show('game')), ...restart, ...levels],
      };
    case 'won': {
      const next = level < levelCount ? button('next', () => controller.start(level + 1)) : [];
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
        buttons: [...button('undo', () => element.undo()), ...restart, ...levels],
      };
  }
}
