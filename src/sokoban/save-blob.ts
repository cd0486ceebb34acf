import { writeSok } from './engine/write-sok.js';
import type { LevelSet, Play } from './level-set.js';
import type { Progress } from './progress.js';
import { moveListOf, withoutGames } from './saved-games.js';
import { withOwnSolution } from './solutions.js';

interface Model {
  current: { game: Play };
  progress: Progress;
}

/** The collection as a `.sok` file, with the player's best solutions and the moves so far on each level. */
export function saveBlob(
  { current, progress }: Model,
  store: { games(set: LevelSet): { game: Play }[] },
): Blob {
  const { collection } = current.game;
  const oldestFirst = [current, ...store.games(collection)].reverse();
  const latest = new Map(oldestFirst.map(({ game }) => [game.index, game]));
  const levels = collection.levels.map((written, index) => {
    const level = withOwnSolution(withoutGames(written), progress.solution(index));
    const game = latest.get(index);
    const isInPlay = game === current.game;
    const list = game && (isInPlay || !game.isWon) && moveListOf(game.attempt, isInPlay);
    return list ? { ...level, moveLists: [...level.moveLists, list] } : level;
  });
  return new Blob([writeSok({ ...collection, levels })], { type: 'text/plain' });
}
