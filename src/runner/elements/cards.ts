import type { Card } from '../../shared/ui/card.js';
import { builtInCourse } from '../course.js';
import { MAP_NAMES } from '../maps/index.js';
import type { TextKey } from '../text/index.js';
import type { GameContext } from './context.js';
import { percentOf, timeOf } from './status-bar.js';

export type Menu = 'home' | 'settings';

/** What each card says and offers. */
export function cardFor(
  name: 'home' | 'won' | 'over',
  context: GameContext,
  open: (menu: Menu | undefined) => void,
): Card {
  const { element, controller } = context;
  const { state } = controller;
  const text = context.text();
  const button = (key: TextKey, part: string, click: () => unknown) =>
    element.readOnly ? [] : [{ label: text.get(key), part, click }];
  const start = () => element.start();
  const restart = button('restart', 'restart', () => element.restart());
  const showMe =
    state.finishable === false
      ? []
      : button('showMe', 'show-me', () => element.showMe().catch(() => undefined));
  const attempt = text.get('attempt', { value: state.attempts });

  if (name === 'home') {
    const paused = state.status === 'paused';
    return {
      name,
      title: text.get(state.map ?? 'custom'),
      summary: `${text.get('best')} ${text.get('percent', percentOf(state.best))}`,
      buttons: [
        ...button(paused ? 'continue' : 'play', 'continue', start),
        ...(paused ? restart : []),
        ...showMe,
        ...button('settings', 'settings', () => open('settings')),
      ],
    };
  }
  const menu = button('menu', 'menu', () => open('home'));
  if (name === 'over') {
    const title = text.get('over', percentOf(state.progress));
    // Outside practice mode, a retry is a restart.
    const buttons = [
      ...button('retry', 'retry', start),
      ...(element.practice ? restart : []),
      ...menu,
    ];
    return { name, title, summary: attempt, result: true, buttons };
  }
  const next = state.map && MAP_NAMES.at(MAP_NAMES.indexOf(state.map) + 1);
  const facts = [timeOf(state, text), attempt, ...(state.assisted ? [text.get('practice')] : [])];
  return {
    name,
    title: text.get('won'),
    summary: facts.join(' · '),
    result: true,
    buttons: [
      ...(next ? button('next', 'next', () => controller.open(builtInCourse(next), true)) : []),
      ...restart,
      ...menu,
    ],
  };
}
