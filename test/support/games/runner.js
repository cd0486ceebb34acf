import { activate, openFromMenu, part, until } from '../dom.js';

const mapFile = (text) => new Blob([text]);
/** The cube starts inside the first row given here, so these end on their first steps. */
const CRASH_AT_ONCE = 'bb.f\n\n\n\n\nbbb';
const WIN_AT_ONCE = 'ff\n\n\n\nbbb';

/** Begins `count` attempts, and pauses so that the state holds still. */
function beginAttempts(game, count) {
  for (let attempt = 0; attempt < count; attempt++) game.restart();
  game.pause();
}

async function runToEnd(game, text, card) {
  await game.load(mapFile(text));
  await until(() => game.state.finishable !== null);
  game.scrollIntoView({ block: 'nearest' });
  game.start();
  await until(() => part(game, card));
}

/** Plays the first map to its finish, with time in our hands. */
async function winFirstMap(game) {
  // The engine's index needs an import map, which whole pages lack.
  const { findRun } = await import('/dist/runner/engine/find-run.js');
  const { parseMapText } = await import('/dist/runner/engine/map.js');
  const { builtInMap } = await import('/dist/runner/maps/index.js');
  const { controlClock } = await import('../../runner/clock.js');
  const replaced = [];
  const clock = controlClock((object, name, value) => {
    replaced.push([object, name, object[name]]);
    object[name] = value;
  });
  game.restart();
  await game.updateComplete;
  for (const step of findRun(parseMapText(builtInMap('first-steps')))) {
    clock.steps(step - game.state.steps);
    for (const type of ['keydown', 'keyup']) {
      game.dispatchEvent(new KeyboardEvent(type, { key: ' ', code: 'Space', bubbles: true }));
    }
  }
  clock.steps(1200);
  for (const [object, name, value] of replaced) object[name] = value;
  await until(() => part(game, 'next'));
}

const SCREENS = {
  game: (game) => beginAttempts(game, 3),
  running(game) {
    game.scrollIntoView({ block: 'nearest' });
    game.start();
  },
  won: (game) => runToEnd(game, WIN_AT_ONCE, 'won'),
  next: winFirstMap,
  over: (game) => runToEnd(game, CRASH_AT_ONCE, 'over'),
  first: (game) => game.updateComplete,
  help: (game) => openFromMenu(game, 'help'),
  async putAway(game) {
    await SCREENS.over(game);
    await activate(game, 'hide-result');
  },
  async home(game) {
    beginAttempts(game, 3);
    await activate(game, 'menu');
    await until(() => part(game, 'home'));
  },
  async settings(game) {
    await activate(game, 'menu');
    await activate(game, 'settings');
  },
  backup: (game) => openFromMenu(game, 'backup'),
  async unfinishable(game) {
    await game.load(mapFile(`${'.'.repeat(40)}f\nbbbbbbbb`));
    await until(() => game.state.finishable === false);
  },
  error: (game) => game.load(mapFile('bbb')).catch(() => {}),
};

/** games/2048.js explains the fields that every game has. The optional ones are explained here. */
export const gameRunner = {
  tag: 'game-runner',
  children: ['board-view', 'status-bar'],
  markup: (attributes = '') => `<game-runner ${attributes}></game-runner>`,
  /** Up begins the first attempt, and each R another. */
  keys: ['ArrowUp', 'r', 'r', 'r'],
  /** None: a press on the board is the game's one action. */
  swipes: [],
  shapes: [{ map: 'first-steps' }, { map: 'gauntlet' }],
  progress: (game) => game.state.attempts,
  play: beginAttempts,
  screens: SCREENS,
  levels: {
    text: `${'.'.repeat(20)}f\n${'b'.repeat(22)}`,
    isOpen: ({ map }) => !map,
    toPicker: 'settings',
  },
  resultSlot: 'over',
  preset: () => ({ properties: { map: 'thicket' }, progress: 0 }),
  async useEverything(game) {
    if (!(await game.showMe())) throw new Error('There was no run to show.');
    game.pause();
    await SCREENS.settings(game);
    await activate(game, 'back');
    await activate(game, 'continue');
    game.pause();
  },

  /** The board is one picture: it has no cells or tiles, and nothing on it is a CSS animation. */
  canvas: true,
  /** A press on the board is an action, so a case that only wants focus clicks this part. */
  focusPart: 'stat',
  /** There is no undo, and no button is ever disabled. */
  noUndo: true,
  /** Fired once for each of `keys`, in place of `game-move`. */
  actionEvent: 'game-change',
  /** Stops a real-time game, so that its state can be compared. */
  freeze: (game) => game.pause(),
  /** The parts to click for a trip through the menu and back. */
  menuTrip: ['menu', 'settings', 'back'],
};
