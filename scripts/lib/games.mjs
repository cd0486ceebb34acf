/** `budget` is for the first file, in gzipped bytes. `entry` is the module that defines the tag. */
export const GAMES = [
  { name: '2048', budget: 81_000, entry: 'index' },
  { name: 'sokoban', budget: 84_000 },
  { name: 'square', budget: 70_000 },
  { name: 'runner', budget: 60_000 },
].map((game) => ({ tag: `game-${game.name}`, entry: `${game.name}/index`, ...game }));

/** `<board-2048>`, which is no game. `source` is the file of its class. */
export const BOARD = {
  tag: 'board-2048',
  entry: '2048/board/index',
  source: 'src/2048/board/board-2048.ts',
  budget: 23_000,
};

/** The script that fetches the others when their tags are needed. */
export const LOADER = { tag: 'arcade', entry: 'loader', budget: 1500 };
