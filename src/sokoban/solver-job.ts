import type { BackgroundJob } from '../shared/background.js';
import { loadChunk } from '../shared/loading.js';
import type { Adviser, Question, Report } from './solver/adviser.js';

/** `release` frees the memory of a search that ran on the page's own thread. */
export function createSolverJob(): BackgroundJob<Question, Report> & { release(): void } {
  let adviser: Adviser | undefined;
  return {
    workerSource: async () => (await loadChunk(import('./solver/worker.js?worker-source'))).default,
    async steps(question) {
      adviser ??= new (await loadChunk(import('./solver/adviser.js'))).Adviser();
      return adviser.steps(question);
    },
    release: () => (adviser = undefined),
  };
}
