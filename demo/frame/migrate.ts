// Moves what players stored under a frame's former keys to its key, as a backup would.
import type { Options } from '../options.js';
import { formerKeyFor, optionsIn, recordsByStorageKey } from './former-keys.js';
import { storageKeyFor } from './storage-key.js';

interface Game extends HTMLElement {
  exportData(): string;
  importData(text: string): Promise<void>;
}

/** An element reaches storage only while it is in the page. */
async function withHiddenGame<Result>(
  tag: string,
  attributes: Options,
  use: (game: Game) => Result | Promise<Result>,
): Promise<Result> {
  const game = document.createElement(tag) as Game;
  for (const [name, value] of attributes) game.setAttribute(name, value);
  game.style.display = 'none';
  document.body.append(game);
  try {
    return await use(game);
  } finally {
    game.remove();
  }
}

/**
 * Returns whether all of it is stored under `to`. The elements get the former frame's options,
 * because an import puts its last game in play for the setup of the element that takes it.
 */
async function copy(tag: string, options: Options, from: string, to: string): Promise<boolean> {
  const under = (key: string) => new Map(options).set('storage-key', key);
  const data = await withHiddenGame(tag, under(from), (game) => game.exportData());
  await withHiddenGame(tag, under(to), (game) => game.importData(data));
  // With full storage an import stays in memory. A new element then finds something to add.
  return withHiddenGame(tag, under(to), async (game) => {
    const stored = game.exportData();
    await game.importData(data);
    return game.exportData() === stored;
  });
}

/** Gives the key to play under: the frame's former one for as long as its data cannot be moved. */
export async function migratedKey(
  tag: string,
  origins: string[],
  options: Options,
): Promise<string> {
  const key = storageKeyFor(origins, options);
  if (options.has('no-storage')) return key;
  const stuck = new Set<string>();
  for (const formerKey of recordsByStorageKey(tag).keys()) {
    const former = optionsIn(formerKey, origins);
    if (!former || storageKeyFor(origins, former) !== key) continue;
    await customElements.whenDefined(tag);
    if (await copy(tag, former, formerKey, key).catch(() => false)) {
      for (const record of recordsByStorageKey(tag).get(formerKey) ?? [])
        localStorage.removeItem(record);
    } else stuck.add(formerKey);
  }
  const ownFormerKey = formerKeyFor(origins, options);
  return stuck.has(ownFormerKey) ? ownFormerKey : key;
}
