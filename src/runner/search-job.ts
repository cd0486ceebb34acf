import type { BackgroundJob } from '../shared/background.js';
import { loadChunk } from '../shared/loading.js';
import type { RunnerMap } from './engine/map.js';

export const searchJob: BackgroundJob<RunnerMap, number[] | null> = {
  workerSource: async () => (await loadChunk(import('./engine/worker.js?worker-source'))).default,
  steps: async (map) => (await loadChunk(import('./engine/find-run.js'))).searchRun(map),
};
