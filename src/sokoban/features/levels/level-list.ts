import type { LevelList } from '../../../shared/features/levels/level-picker.js';
import { lastTry } from '../../engine/history.js';
import type { Host } from '../../types.js';
import { pictureOf } from '../../views/map.js';

export function levelList(host: Host): LevelList {
  const { collection: set, progress, index: current } = host.model();
  const isFinished = (index: number) => progress.isFinished(index);
  // Locks pace the game's own levels. A file's owner may play it in any order.
  const isLocked = (index: number) =>
    !set.isFile && index > current && !isFinished(index) && !isFinished(index - 1);
  return {
    levels: set.levels,
    current,
    games: host.store.games(set).map((playthrough) => {
      const { index, attempt, isWon } = playthrough.game;
      return {
        index,
        playedAt: playthrough.playedAt,
        moves: lastTry(attempt.log.replace(/!+$/, '')).length,
        isUnderWay: !isWon && !!lastTry(attempt.log),
        choose: () => host.dispatch({ type: 'choose-game', playthrough }),
      };
    }),
    best: (index) => progress.best(index)?.moves,
    lock: (index) => (isLocked(index) ? host.text().get('locked') : undefined),
    helped: (index) => (isFinished(index) ? host.text().get('helped') : undefined),
    picture: (index) => pictureOf(set.levels[index]),
  };
}
