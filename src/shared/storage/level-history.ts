import type { Collection, LevelHistory, LevelPlay } from '../controller/level-controller.js';
import type { Store } from './store.js';

/** Answers a level controller's questions from the store. */
export function levelHistory<Levels extends Collection, Attempt>(
  store: Store<LevelPlay<Levels, Attempt>, Levels>,
): LevelHistory<Levels, Attempt> {
  return {
    gamesOn: (collection, index) =>
      store.freeGames(collection).filter(({ game }) => game.index === index),
    lastGame: () => store.lastGame(),
    keep: (play, { isLatest }) => store.addGame(play, { isDated: isLatest }),
    lastLevelIn: ({ id }) => store.lastLevelIn(String(id)),
  };
}
