// Bookmarks and shared links from when this page was 2048's playground have its options in them.
import { linkedLevel, withLevel } from '../level-link.js';

/** A stored game comes back only under its own rules, and a replay plays only by its link's name. */
const OPTIONS = [
  'width',
  'height',
  'seed',
  'target',
  'undo-limit',
  'move-limit',
  'time-limit',
  'share',
];

/** Gives the game the rules in the address, and passes all of the address on to the playground. */
export async function followPlaygroundAddress(
  game: HTMLElement,
  playground: HTMLAnchorElement,
): Promise<void> {
  for (const [name, value] of new URLSearchParams(location.search))
    if (OPTIONS.includes(name)) game.setAttribute(name, value);
  const { text } = await linkedLevel();
  if (text) game.setAttribute('source', text);
  playground.search = location.search;
  playground.href = withLevel(playground.href, text).href;
}
