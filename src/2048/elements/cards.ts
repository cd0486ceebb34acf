import type { Card } from '../../shared/ui/card.js';
import type { Game2048State } from '../events.js';
import type { Screen } from '../game-controller.js';
import type { GameText } from '../text/index.js';
import type { Command, Control } from './commands.js';
import { tileName, type TileLooks } from './tile.js';

export interface CardContext {
  state: Game2048State;
  text: GameText;
  looks: TileLooks | null;
  controls: readonly Control[];
  readOnly: boolean;
  run(command: Command): void;
}

/** The card that covers the game on this screen, if one does. */
export function cardFor(screen: Screen, context: CardContext): Card | undefined {
  const { state, text, controls, readOnly, run } = context;
  if (screen === 'saves' || (screen === 'game' && !state.over)) return undefined;

  const button = (command: Command, part: string, control?: Control) =>
    readOnly || (control && !controls.includes(control))
      ? []
      : [{ label: text.get(command), part, click: () => run(command) }];
  const newGame = button('new', 'new', 'new');
  const quit = button('quit', 'quit', 'menu');
  const summary = text.get('result', { score: state.score, count: state.moves });
  const won = text.get('won', { tile: tileName(state.target, context.looks) });
  const resting = { name: screen, title: text.get('title'), summary: state.moves ? summary : '' };

  switch (screen) {
    case 'rest':
      return { ...resting, buttons: button('play', 'play') };
    case 'home': {
      const resume = button(state.moves ? 'continue' : 'play', 'continue');
      const saves = button('saves', 'saves', 'menu');
      return { ...resting, buttons: [...resume, ...newGame, ...saves, ...quit] };
    }
    case 'won': {
      const buttons = [...button('keepGoing', 'continue'), ...newGame];
      return { name: 'won', title: won, summary, result: true, buttons };
    }
    case 'game': {
      const undo = state.canUndo ? button('undo', 'undo', 'undo') : [];
      return {
        name: 'over',
        title: text.get('over'),
        summary: state.won ? `${won} ${summary}` : summary,
        result: true,
        buttons: [...newGame, ...undo, ...button('home', 'menu', 'menu'), ...quit],
      };
    }
  }
}
