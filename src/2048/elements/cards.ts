import type { Card } from '../../shared/ui/card.js';
import type { GameText, TextKey } from '../text/index.js';
import type { Control } from './commands.js';
import type { GameContext } from './context.js';
import { tileName } from './tile.js';

export type CardScreen = 'home' | 'rest' | 'won' | 'over';

export function resultLine({ controller }: GameContext, text: GameText): string {
  const { score, moves } = controller.game;
  return text.get('result', { score, count: moves });
}

/** What each card says and offers. */
export function cardFor(
  screen: CardScreen,
  context: GameContext,
  text: GameText,
  showSaves: () => void,
): Card {
  const { element, controller } = context;
  const { state } = controller;
  const button = (key: TextKey, part: string, click: () => unknown, control?: Control) =>
    element.readOnly || (control && !context.controls().includes(control))
      ? []
      : [{ label: text.get(key), part, click }];
  const resume = () => controller.show('game');
  const newGame = button('new', 'new', () => element.restart(), 'new');
  const quitGame = () => {
    controller.show('rest');
    context.emit('game-quit');
  };
  const quit = button('quit', 'quit', quitGame, 'menu');
  const summary = resultLine(context, text);
  const won = text.get('won', { tile: tileName(state.target, element.tiles) });
  const resting = { name: screen, title: text.get('title'), summary: state.moves ? summary : '' };

  switch (screen) {
    case 'rest':
      return { ...resting, buttons: button('play', 'play', resume) };
    case 'home': {
      const startAutoplay = () => {
        element.autoplay = true;
        resume();
      };
      const buttons = [
        ...button(state.moves ? 'continue' : 'play', 'continue', resume),
        ...newGame,
        ...button('saves', 'saves', showSaves, 'menu'),
        ...(state.over ? [] : button('autoplay', 'autoplay', startAutoplay, 'hint')),
        ...quit,
      ];
      return { ...resting, buttons };
    }
    case 'won': {
      const buttons = [...button('keepGoing', 'continue', resume), ...newGame];
      return { name: screen, title: won, summary, result: true, buttons };
    }
    case 'over': {
      const undo = state.canUndo ? button('undo', 'undo', () => element.undo(), 'undo') : [];
      const home = button('home', 'menu', () => controller.show('home'), 'menu');
      return {
        name: screen,
        title: text.get('over'),
        summary: state.won ? `${won} ${summary}` : summary,
        result: true,
        buttons: [...newGame, ...undo, ...home, ...quit],
      };
    }
  }
}
