// Ways to bring a connected <game-2048> to each of its screens, for tests and screenshots.
import { activate, openFromMenu, part, until } from './dom.js';

const CYCLE = ['left', 'down', 'right', 'down', 'left', 'up'];

/** Each of the four moves is open, and they differ in grade and risk. */
export const RISKY = [2, 4, 8, 2, 4, 0, 16, 4, 16, 32, 64, 8, 128, 256, 512, 1024];

/** Makes `count` moves that change the board, or fewer if the game ends. */
export function playMoves(game, count) {
  for (let turn = 0, made = 0; made < count && !game.state.over; turn++) {
    if (game.move(CYCLE[turn % CYCLE.length])) made++;
  }
}

/** A standard `.2048` file with no history. */
export function boardFile(width, height, cells, { moves = 10, score = 100 } = {}) {
  return new Blob([Uint32Array.of(width, height, moves, score, ...cells, 0)]);
}

function loadBoard(game, valueAt, totals) {
  const { width, height } = game.state;
  const cells = Array.from({ length: width * height }, (_, index) => valueAt(index, width));
  return game.load(boardFile(width, height, cells, totals));
}

export async function openSaves(game) {
  await activate(game, 'menu');
  await activate(game, 'saves');
  await until(() => part(game, 'save-menu'));
}

export async function saveAs(game, name) {
  part(game, 'field').value = name;
  await activate(game, 'save');
}

/** Loses a 4×4 game of the same 100 or so moves each time. */
export function loseGame(game) {
  Object.assign(game, { width: 4, height: 4, seed: 'lost' });
  playMoves(game, Infinity);
}

export async function openReview(game) {
  await activate(game, 'review');
  await until(() => part(game, 'review-screen') && !part(game, 'progress'));
}

const midGame = (game) => playMoves(game, game.state.cells.length ** 2 / 2 - 6);

export const SCREENS = {
  game: midGame,
  large: (game) =>
    loadBoard(game, (index) => (index === 2 ? 0 : 2 ** (31 - ((index * 2) % 31))), {
      moves: 1234567,
      score: 4294967295,
    }),
  async won(game) {
    await loadBoard(game, (index) => (index < 2 ? game.state.target / 2 : 0));
    game.move('left');
    await game.updateComplete;
  },
  over: (game) =>
    loadBoard(game, (index, width) => 2 ** (1 + (((index % width) + 3 * ~~(index / width)) % 10))),
  async limits(game) {
    Object.assign(game, { moveLimit: 1000, timeLimit: 86_400 });
    game.insertAdjacentHTML('beforeend', '<span slot="status">Round 2</span>');
    playMoves(game, 3);
  },
  async pictures(game) {
    const image = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4" r="3" fill="teal"/></svg>`;
    game.tiles = { 2: { label: 'Seed', image, badge: true }, 4: { label: 'Sprout', image } };
    await game.updateComplete;
  },
  async shared(game) {
    Object.assign(game, { moveLimit: 3, share: 'replay' });
    playMoves(game, 3);
  },
  async daily(game) {
    Object.assign(game, { width: 3, height: 3, seed: 'daily' });
    playMoves(game, Infinity);
  },
  async calendar(game) {
    await SCREENS.daily(game);
    await activate(game, 'calendar');
  },
  async earlierMonth(game) {
    await SCREENS.earlierDay(game);
    await openFromMenu(game, 'calendar');
  },
  async earlierDay(game) {
    await SCREENS.daily(game);
    for (const name of ['calendar', 'earlier', 'calendar-day']) await activate(game, name);
    playMoves(game, 2);
  },
  async invitation(game) {
    game.seed = 'daily';
    const address = location.href;
    history.replaceState(null, '', `#friend=${game.replay()}`);
    game.share = 'friend';
    await until(() => part(game, 'invitation')).finally(() =>
      history.replaceState(null, '', address),
    );
  },
  async putAway(game) {
    await SCREENS.over(game);
    await activate(game, 'hide-result');
  },
  pad: (game) => openFromMenu(game, 'pad-toggle'),
  async home(game) {
    midGame(game);
    await activate(game, 'menu');
  },
  async rest(game) {
    await activate(game, 'menu');
    await activate(game, 'quit');
  },
  async saves(game) {
    midGame(game);
    await openSaves(game);
    for (const name of ['Monday', 'A very long name for a game on the train home', 'Close call']) {
      await saveAs(game, name);
    }
    await activate(game, 'delete');
  },
  async recent(game) {
    game.seed = null;
    for (let count = 0; count < 32; count++) {
      playMoves(game, count === 31 ? 60 : 2);
      game.restart();
    }
    await game.load(boardFile(2, 2, [0, 8, 16, 32], { moves: 1234567, score: 4294967295 }));
    game.move('left');
    game.restart();
    await openFromMenu(game, 'recent');
  },
  noRecent: (game) => openFromMenu(game, 'recent'),
  lost: loseGame,
  async reviewing(game) {
    loseGame(game);
    await game.updateComplete;
    // A worker that never answers holds the review at its start.
    const { postMessage } = Worker.prototype;
    let isAsked = false;
    Worker.prototype.postMessage = () => (isAsked = true);
    await activate(game, 'review');
    await until(() => isAsked).finally(() => Object.assign(Worker.prototype, { postMessage }));
  },
  async review(game) {
    loseGame(game);
    await openReview(game);
  },
  async reviewedMove(game) {
    await SCREENS.review(game);
    await activate(game, 'key-moment');
  },
  async practice(game) {
    await SCREENS.review(game);
    await activate(game, 'practise');
  },
  async practised(game) {
    await SCREENS.reviewedMove(game);
    await activate(game, 'new-tiles');
    playMoves(game, 1);
  },
  async position(game) {
    game.seed = null;
    await openFromMenu(game, 'paste-position');
  },
  async ratings(game) {
    await game.load(boardFile(4, 4, RISKY));
    await game.analyze();
  },
  async statistics(game) {
    loseGame(game);
    for (const seed of 'abcdefg') playMoves(Object.assign(game, { seed }), Infinity);
    await openFromMenu(game, 'statistics');
  },
  first: (game) => game.updateComplete,
  help: (game) => openFromMenu(game, 'help'),
  tools: (game) => openFromMenu(Object.assign(game, { seed: null }), 'tools'),
  settings: (game) => openFromMenu(game, 'settings'),
  backup: (game) => openFromMenu(game, 'backup'),
  async hint(game) {
    playMoves(game, 9);
    await game.hint();
  },
  async autoplay(game) {
    game.autoplay = true;
    await until(() => part(game, 'stop'));
  },
  async replay(game) {
    playMoves(game, 40);
    await game.watch(game.replay());
    await until(() => part(game, 'replay'));
  },
  async paused(game) {
    await SCREENS.replay(game);
    await activate(game, 'next');
  },
  error: (game) => game.load(Uint32Array.of(2, 2, 0, 0, 2, 0, 0, 0, 9).buffer).catch(() => {}),
};
