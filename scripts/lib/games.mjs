/** `budget` is for the first load, in gzipped bytes. `entry` is the module that defines the tag. */
export const GAMES = [
  { name: '2048', budget: 18_000, entry: 'index' },
  { name: 'sokoban', budget: 22_000 },
  { name: 'square', budget: 18_000 },
  { name: 'runner', budget: 20_000 },
].map((game) => ({ tag: `game-${game.name}`, entry: `${game.name}/index`, ...game }));
