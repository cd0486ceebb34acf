import { ignore } from '../../shared/loading.js';
import type { Card } from '../../shared/ui/card.js';
import { builtInCourse } from '../course.js';
import { MAP_NAMES } from '../maps/index.js';
import type { GameContext } from './context.js';
import { percentOf, timeOf } from './status-bar.js';

/** What each card says and offers. */
export function cardFor(name: 'home' | 'won' | 'over', context: GameContext): Card {
  const { element, controller, text } = context;
  const { state } = controller;
  const start = () => element.start();
  const restart = context.offer('restart', () => element.restart(), 'restart');
  const showMe =
    state.finishable === false
      ? []
      : context.offer('showMe', () => element.showMe().catch(ignore), undefined, 'show-me');
  const attempt = text.get('attempt', { value: state.attempts });

  if (name === 'home') {
    const paused = state.status === 'paused';
    return {
      name,
      title: text.get(state.map ?? 'custom'),
      summary: `${text.get('best')} ${text.get('percent', percentOf(state.best))}`,
      buttons: [
        ...context.offer(paused ? 'continue' : 'play', start, undefined, 'continue'),
        ...(paused ? restart : []),
        ...showMe,
        ...context.offer('settings', () => controller.show('settings')),
      ],
    };
  }
  const menu = context.offer('menu', () => controller.show('home'), 'menu');
  if (name === 'over') {
    const title = text.get('over', percentOf(state.progress));
    // Outside practice mode, a retry is a restart.
    const buttons = [
      ...context.offer('retry', start),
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
      ...(next ? context.offer('next', () => controller.open(builtInCourse(next), true)) : []),
      ...restart,
      ...menu,
    ],
  };
}
