import type { Game } from './engine/game.js';
import { writeSok } from './engine/write-sok.js';
import type { LevelSet } from './level-set.js';
import type { Progress } from './progress.js';
import { withOwnSolution } from './solutions.js';

interface Play {
  collection: LevelSet;
  index: number;
  game: Game;
  progress: Progress;
}

/** The collection as a `.sok` file, with the player's best solutions and the moves so far. */
export function saveBlob({ collection: set, index, game, progress }: Play): Blob {
  const { solutions } = progress.finishes;
  const levels = set.levels.map((level, at) => withOwnSolution(level, solutions[at]));
  return new Blob([writeSok({ ...set, levels }, index, game.lurd)], { type: 'text/plain' });
}
