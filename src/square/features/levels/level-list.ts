import type { LevelList } from '../../../shared/features/levels/level-picker.js';
import { levelPicture } from '../../../shared/ui/level-picture.js';
import type { Level } from '../../engine/board.js';
import type { Host } from '../../types.js';

/** A larger level has no picture: its cells would be smaller than a pixel. */
const MAX_PICTURE_CELLS = 64 * 64;

function pictureOf({ width, height, rows }: Level): unknown {
  const board =
    width * height > MAX_PICTURE_CELLS ? '' : rows.map((row) => row.padEnd(width)).join('');
  const cellsOf = (symbols: RegExp) => [...board.matchAll(symbols)].map(({ index }) => index);
  return levelPicture(width, height, [
    { cells: cellsOf(/\S/g), paint: 'var(--_light, #b4aacd) var(--_dark, #4a4680)' },
    { cells: cellsOf(/[BD]/g), paint: 'var(--_door)' },
    { cells: cellsOf(/e/g), paint: 'var(--_enemy)', shape: 'round', size: 0.7 },
    { cells: cellsOf(/F/g), paint: 'var(--_finish)' },
    { cells: cellsOf(/@/g), paint: 'var(--_player)' },
  ]);
}

/** With a seed of the page's, only the games of that seed. */
function gamesOf({ model, store, dispatch }: Host): LevelList['games'] {
  const { collection, options } = model();
  return store.games(collection).flatMap((playthrough) => {
    const { index, attempt, isWon } = playthrough.game;
    const isOnlyListed = !model().leadsBackTo(playthrough.game);
    if (isOnlyListed && options.seed) return [];
    return {
      index,
      playedAt: playthrough.playedAt,
      moves: attempt.history.length || (attempt.earlier.at(-1)?.length ?? 0),
      isUnderWay: attempt.history.length > 0 && !isWon,
      isOnlyListed,
      choose: () => dispatch({ type: 'choose-game', playthrough }),
    };
  });
}

export function levelList(host: Host): LevelList {
  const model = host.model();
  const { levels } = model.collection;
  return {
    levels,
    current: model.index,
    games: gamesOf(host),
    best: (index) => model.bestOf(levels[index]),
    picture: (index) => pictureOf(levels[index]),
  };
}
