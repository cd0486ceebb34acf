import { existsSync } from 'node:fs';

/** `budget` is for the first load, in gzipped bytes. */
const ALL = [
  { name: '2048', entry: 'index', budget: 18_000, docs: ['docs/2048.md', 'docs/theming.md'] },
  { name: 'sokoban', budget: 22_000 },
  { name: 'square', budget: 18_000 },
  { name: 'runner', budget: 20_000 },
];

/** The games in this checkout. `entry` is the module that defines the tag. */
export const GAMES = ALL.filter(({ name }) => existsSync(`src/${name}/element.ts`)).map((game) => ({
  tag: `game-${game.name}`,
  entry: `${game.name}/index`,
  docs: [`docs/${game.name}.md`],
  ...game,
}));
