import type { Card } from '../../shared/ui/card.js';
import type { GameContext } from './context.js';
import { tileName } from './tile.js';

export function resultLine({ controller, text }: GameContext): string {
  const { score, moves } = controller.game;
  return text.get('result', { score, count: moves });
}

/** What each card says and offers. */
export function cardFor(
  name: 'home' | 'rest' | 'won' | 'over',
  context: GameContext,
  showSaves: () => void,
): Card {
  const { element, controller, text } = context;
  const { state } = controller;
  const resume = () => controller.show('game');
  const restart = context.offer('restart', () => element.restart(), 'restart');
  const quitGame = () => {
    controller.show('rest');
    context.emit('game-quit');
  };
  const quit = context.offer('quit', quitGame, 'menu');
  const summary = resultLine(context);
  const won = text.get('won', { tile: tileName(state.target, element.tiles) });
  const resting = { name, title: text.get('title'), summary: state.moves ? summary : '' };

  switch (name) {
    case 'rest':
      return { ...resting, buttons: context.offer('play', resume) };
    case 'home': {
      const startAutoplay = () => {
        element.autoplay = true;
        resume();
      };
      const buttons = [
        ...context.offer(state.moves ? 'continue' : 'play', resume, undefined, 'continue'),
        ...restart,
        ...context.offer('saves', showSaves, 'menu'),
        ...(state.over ? [] : context.offer('autoplay', startAutoplay, 'hint')),
        ...quit,
      ];
      return { ...resting, buttons };
    }
    case 'won': {
      const buttons = [...context.offer('keepGoing', resume, undefined, 'continue'), ...restart];
      return { name, title: won, summary, result: true, buttons };
    }
    case 'over': {
      const undo = state.canUndo ? context.offer('undo', () => element.undo(), 'undo') : [];
      const menu = context.offer('menu', () => controller.show('home'), 'menu');
      return {
        name,
        title: text.get('over'),
        summary: state.won ? `${won} ${summary}` : summary,
        result: true,
        buttons: [...restart, ...undo, ...menu, ...quit],
      };
    }
  }
}
