// A game alone in a page that any site may frame, and so may give any query string.
import { find } from '../find.js';
import { linkedLevel, reloadForNewLevel } from '../level-link.js';
import { attributesFor, type Options } from '../options.js';
import { migratedKey } from './migrate.js';
import { withScheme } from './parent-origin.js';
import { relayEvents } from './relay.js';
import { parents } from './storage-key.js';
import { markWideBoard } from './wide-board.js';

const FLAGS = [
  'ignore-colors',
  'muted',
  'no-cards',
  'no-preview',
  'no-storage',
  'practice',
  'readonly',
];

const { tag = '', options: names = '' } = (document.currentScript as HTMLElement).dataset;
const allowed = names.split(',');
const options: Options = new Map(
  [...new URLSearchParams(location.search)].filter(([name]) => allowed.includes(name)),
);

// The parent chooses `src`, and must not get to read a file with the player's cookies.
const fetchAsPlayer = fetch.bind(window);
window.fetch = (url, init) =>
  fetchAsPlayer(url, { ...init, credentials: 'omit', referrerPolicy: 'no-referrer' });

async function showGame(): Promise<void> {
  // A parent that hides its origin gets no place in storage.
  const origins = parents();
  if (origins) options.set('storage-key', await migratedKey(tag, origins, options));
  else options.set('no-storage', '');

  const game = document.createElement(tag);
  const target = options.get('origin');
  if (target !== undefined) relayEvents(game, withScheme(target, origins?.[0]));
  options.delete('origin');

  // In a query a flag is on whatever its value, `false` included.
  for (const flag of FLAGS) if (options.has(flag)) options.set(flag, '');

  options.set('keyboard', 'page');
  for (const [name, value] of attributesFor(options)) game.setAttribute(name, value);
  if (tag === 'game-2048') markWideBoard(game);
  find('main').append(game);
}

reloadForNewLevel();
void linkedLevel().then(async ({ text, problem }) => {
  if (text) options.set('source', text);
  if (problem) find('main').append(problem);
  else await showGame();
});

// A sandboxed frame has no origin, and cannot load a module from a host without CORS.
const script =
  origin === 'null'
    ? { src: `../cdn/${tag}.iife.js` }
    : { src: `../cdn/${tag}.js`, type: 'module' };
document.head.append(Object.assign(document.createElement('script'), script));
