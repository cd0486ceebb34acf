import { activate, openFromMenu, part, until } from '../dom.js';

const CYCLE = ['left', 'up', 'right', 'down'];

/** With the markup's seed, this square can be walked for 24 turns. */
function play(game, count) {
  for (let made = 0; made < count; made++) game.move(CYCLE[game.state.turns % CYCLE.length]);
}

async function endWith(game, text, card) {
  await game.load(new Blob([text]));
  game.move('right');
  await until(() => part(game, card));
  await game.updateComplete;
}

async function openLevels(game) {
  await activate(game, 'menu');
  await activate(game, 'levels');
  await until(() => part(game, 'level-picker'));
}

const hall = (side) =>
  Array.from({ length: side }, (_, row) => (row % 4 === 2 ? '...e...  .' : '.').repeat(side))
    .map((row) => row.slice(0, side))
    .join('\n')
    .replace(/^./, '@')
    .replace(/.$/, 'F');

/** games/2048.js explains each field. */
export const gameSquare = {
  tag: 'game-square',
  children: ['board-view', 'status-bar'],
  markup: (attributes = '') => `<game-square seed="roomy-43" ${attributes}></game-square>`,
  keys: ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'],
  swipes: CYCLE,
  shapes: [
    ...Array.from({ length: 14 }, (_, index) => ({ level: index + 1 })),
    ...['@F', `@${'.'.repeat(90)}F`, `@\n${'.\n'.repeat(90)}F`, hall(60)].map((source) => ({
      source,
    })),
  ],
  progress: ({ state }) => state.turns + 100 * (state.levelCount === 2),
  play,
  screens: {
    game: (game) => play(game, 9),
    large: (game) => game.load(new Blob([hall(60)])),
    async map(game) {
      await game.load(new Blob([hall(60)]));
      await activate(game, 'whole-view');
    },
    async daily(game) {
      play(game, 1);
      await openFromMenu(game, 'daily');
      await until(() => part(game, 'level-title'));
    },
    async doors(game) {
      await Object.assign(game, { level: 14, seed: null }).updateComplete;
    },
    async won(game) {
      await endWith(game, '...\n.@F\n...\n\n@.F', 'won');
    },
    over: (game) => endWith(game, '....\n.@e.\n...F', 'over'),
    async putAway(game) {
      await gameSquare.screens.over(game);
      await activate(game, 'hide-result');
    },
    pad: (game) => openFromMenu(game, 'pad-toggle'),
    async home(game) {
      play(game, 3);
      await activate(game, 'menu');
      await until(() => part(game, 'home'));
    },
    async levels(game) {
      for (let step; (step = await game.hint());) game.move(step);
      await activate(game, 'next');
      await openLevels(game);
    },
    async manyLevels(game) {
      await game.load(new Blob([`${'@F\n\n'.repeat(70)}@@F`]));
      await openLevels(game);
    },
    first: (game) => game.updateComplete,
    async dailyWon(game) {
      await gameSquare.screens.daily(game);
      while (game.state.status !== 'won') game.move(await game.hint());
    },
    async dayBegun(game) {
      await gameSquare.screens.daily(game);
      game.move(await game.hint());
      await openFromMenu(game, 'my-games', 'calendar');
    },
    async calendar(game) {
      await gameSquare.screens.dailyWon(game);
      await openFromMenu(game, 'my-games', 'calendar');
    },
    settings: (game) => openFromMenu(game, 'settings'),
    help: (game) => openFromMenu(game, 'help'),
    backup: (game) => openFromMenu(game, 'backup'),
    async collections(game) {
      await game.load(new File([hall(9)], 'Halls.txt'));
      game.move('right');
      await openFromMenu(game, 'collections');
    },
    async otherGames(game) {
      for (const seed of ['roomy-43', 'other', 'roomy-43']) play(Object.assign(game, { seed }), 2);
      game.level = 2;
      await openLevels(game);
    },
    async pressed(game) {
      await game.load(new Blob(['.....\n@BD.F\n.....']));
      game.move('right');
    },
    hint: (game) => game.hint(),
    async stuck(game) {
      await game.load(new Blob(['@eeeeF']));
      await game.hint();
    },
    error: (game) => game.load(new Blob(['@..\n.?F'])).catch(() => {}),
  },
  levels: { text: '@.\n.F', isOpen: ({ levelCount }) => levelCount === 1, toPicker: 'levels' },
  setBest: (game) => endWith(game, '@F', 'won'),
  resultSlot: 'over',
  preset: () => ({ properties: { file: new Blob(['..@..F\n\n@F']) }, progress: 100 }),
  async useEverything(game) {
    if (!(await game.hint())) throw new Error('There was no hint.');
    await openLevels(game);
    await activate(game, 'back');
    await activate(game, 'continue');
  },
  menuTrip: ['menu', 'levels', 'back', 'continue'],
};
