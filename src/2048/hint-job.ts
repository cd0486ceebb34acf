import type { BackgroundJob } from '../shared/background.js';
import type { Direction } from '../shared/core/direction.js';
import { loadChunk } from '../shared/loading.js';
import type { Planner } from './hint/planner.js';
import type { HintQuestion } from './hint/worker.js';

/** One for each widget, because a planner runs one search at a time. */
export function createHintJob(): BackgroundJob<HintQuestion, Direction | null> {
  let planner: Planner | undefined;
  return {
    workerSource: async () => (await loadChunk(import('./hint/worker.js?worker-source'))).default,
    async steps(question) {
      planner ??= new (await loadChunk(import('./hint/planner.js'))).Planner();
      return planner.steps(question, question);
    },
  };
}
