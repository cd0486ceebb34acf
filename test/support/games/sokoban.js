import { activate, part, until } from '../dom.js';

/**
 * The squirrel has room to circle, and the middle is a wall, where a tap does nothing. Two pushes to
 * the right, from the start, solve it.
 */
export const ROOM = '9#|#7-#|#3-@$-.#|#7-#|#3-#3-#|#7-#|#7-#|#7-#|9#';
const CIRCLE = ['left', 'up', 'right', 'down'];

/** An empty room with a box to push. */
export function roomOf(width, height) {
  return `${width}#|#@$.${'-'.repeat(width - 5)}#|${`#${width - 2}-#|`.repeat(height - 3)}${width}#`;
}

function play(game, count) {
  for (let done = 0; done < count; done++) game.move(CIRCLE[game.state.moves % CIRCLE.length]);
}

async function open(game, ...buttons) {
  play(game, 4);
  for (const name of buttons) await activate(game, name);
}

export const gameSokoban = {
  tag: 'game-sokoban',
  children: ['board-view', 'status-bar'],
  markup: (attributes = '') =>
    `<game-sokoban source="${ROOM}\n${ROOM}" ${attributes}></game-sokoban>`,
  keys: ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'],
  swipes: CIRCLE,
  shapes: [
    [5, 3],
    [8, 8],
    [30, 3],
    [5, 30],
    [19, 17],
    [47, 41],
  ].map(([width, height]) => ({ source: roomOf(width, height) })),
  progress: (game) => game.state.moves,
  play,
  screens: {
    game: (game) => open(game),
    async large(game) {
      await game.load(new Blob([roomOf(21, 17)]));
    },
    async whole(game) {
      play(game, 1);
      await game.load(new Blob([`${roomOf(60, 17)}\nTitle: The long barn\nAuthor: A squirrel`]));
      await activate(game, 'whole-view');
    },
    async map(game) {
      play(game, 1);
      await game.load(new Blob([roomOf(70, 60)]));
      await activate(game, 'whole-view');
    },
    async menuWithNotes(game) {
      const notes = 'Title: The barn\nAuthor: A squirrel\nComment:\nMind the door.\nComment-End:';
      await game.load(new Blob([`Collection: Autumn\nFree to share.\n\n${ROOM}\n${notes}`]));
      await open(game, 'menu');
    },
    async about(game) {
      await gameSokoban.screens.menuWithNotes(game);
      await activate(game, 'about');
    },
    async helped(game) {
      await game.load(new Blob(['5#|#@$.#|5#\n\nSolution\nR\n\n5#|#.$@#|5#']));
      for (const name of ['menu', 'saves', 'play']) await activate(game, name);
      await until(() => part(game, 'helped'));
    },
    async solvedBefore(game) {
      await gameSokoban.screens.over(game);
      game.restart();
      await open(game, 'menu', 'saves');
      await until(() => part(game, 'play-best'));
    },
    async hint(game) {
      await game.hint();
    },
    async over(game) {
      game.restart();
      game.move('right');
      game.move('right');
      await until(() => part(game, 'result'));
    },
    async putAway(game) {
      await gameSokoban.screens.over(game);
      await activate(game, 'hide-result');
    },
    pad: (game) => open(game, 'menu', 'settings', 'pad-toggle'),
    first: (game) => game.updateComplete,
    help: (game) => open(game, 'menu', 'help'),
    home: (game) => open(game, 'menu'),
    levels: (game) => open(game, 'menu', 'levels'),
    async saves(game) {
      await open(game, 'menu', 'saves');
      await until(() => part(game, 'save-menu'));
    },
    async manyLevels(game) {
      await game.load(new Blob([`${'5#|#@$.#|5#\n\n'.repeat(70)}5#|#@$$#|5#`]));
      game.move('right');
      for (const name of ['menu', 'levels']) await activate(game, name);
    },
    backup: (game) => open(game, 'menu', 'my-games', 'backup'),
    settings: (game) => open(game, 'menu', 'settings'),
    async collections(game) {
      game.source = null;
      for (const name of ['Attic.sok', 'The long winter store of a very tidy squirrel.sok']) {
        await game.load(new File([roomOf(name.length, 5)], name));
        game.move('down');
      }
      await open(game, 'menu', 'collections');
    },
    async otherGames(game) {
      for (const moves of ['lu', 'lurd']) {
        await game.load(new Blob([`${ROOM}\n\nGame in progress\n${moves}\n\n${ROOM}`]));
        play(game, 1);
      }
      game.level = 2;
      await open(game, 'menu', 'levels');
    },
    async lost(game) {
      await game.load(new Blob(['-8#|##-$@.--#|-#6-#|-8#']));
      game.move('left');
      await game.hint();
    },
    async ownFile(game) {
      game.source = null;
      await game.load(new Blob([ROOM]));
      await open(game, 'menu', 'saves');
      await until(() => part(game, 'built-in'));
    },
    async error(game) {
      await game.load(new Blob(['A shopping list'])).catch(() => undefined);
    },
  },
  levels: {
    text: '#####\n#@$.#\n#####',
    isOpen: ({ levelCount }) => levelCount === 1,
    toPicker: 'levels',
  },
  resultSlot: 'won',
  preset: () => ({
    properties: { file: new Blob([`${ROOM}\n\nGame in progress\n2(lurd)`]) },
    progress: 8,
  }),
  async useEverything(game) {
    await game.load(game.save());
    if ((await game.hint())?.status !== 'push') throw new Error('There was no hint.');
    await activate(game, 'menu');
    await activate(game, 'saves');
    await activate(game, 'back');
    await activate(game, 'continue');
  },
};
