import type { Game2048 } from '../../src/index.js';
import { find } from '../find.js';

const PREFIX = '#replay=';

/** Keeps a link to the game's replay, and shows the replay of a link that is followed. */
export function shareByLink(link: HTMLAnchorElement): void {
  // The playground replaces the element when its options change.
  const game = () => find<Game2048>('#game');
  const updateLink = () => (link.hash = PREFIX + game().replay());
  const watchLinkedGame = () => {
    if (!location.hash.startsWith(PREFIX)) return;
    game().scrollIntoView({ block: 'nearest' });
    // The game shows the error of a damaged link itself.
    game()
      .watch(location.hash.slice(PREFIX.length))
      .catch(() => undefined);
  };
  find('.result').addEventListener('game-change', updateLink);
  // Following the link a second time changes nothing in the address.
  link.addEventListener('click', () => link.hash === location.hash && watchLinkedGame());
  addEventListener('hashchange', watchLinkedGame);
  updateLink();
  watchLinkedGame();
}
