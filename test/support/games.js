// What the general embedding cases need to know about each tag. A new game adds itself here.
import { activate } from './dom.js';
import { openSaves, playMoves, SCREENS } from './screens.js';

export const GAMES = [
  {
    tag: 'game-2048',
    children: ['board-view', 'status-bar', 'save-menu'],
    /** Markup for a game in which every one of `keys` and `swipes` counts, round after round. */
    markup: (attributes = '') =>
      `<game-2048 width="8" height="8" seed="roomy" ${attributes}></game-2048>`,
    keys: ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'],
    swipes: ['left', 'up', 'right', 'down'],
    /** Attributes for each shape of board. */
    shapes: [2, 3, 4, 5, 6, 7, 8].flatMap((width, _, sides) =>
      sides.map((height) => ({ width, height })),
    ),
    /** A number that grows by one with each action. */
    progress: (game) => game.state.moves,
    play: playMoves,
    screens: SCREENS,
    /** Uses everything that loads on first use, and ends in the menu of saves. */
    async useEverything(game) {
      await game.load(game.save());
      if (!(await game.hint())) throw new Error('There was no hint.');
      await game.watch(game.replay());
      await activate(game, 'close');
      await openSaves(game);
    },
  },
];
