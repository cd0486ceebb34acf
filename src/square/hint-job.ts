import type { BackgroundJob } from '../shared/background.js';
import type { Direction } from '../shared/core/direction.js';
import { loadChunk } from '../shared/loading.js';
import { searchForWin } from './engine/find-win.js';
import type { Game } from './engine/game.js';

export const hintJob: BackgroundJob<Game, Direction[] | null> = {
  workerSource: async () => (await loadChunk(import('./engine/worker.js?worker-source'))).default,
  steps: (game) => Promise.resolve(searchForWin(game)),
};
