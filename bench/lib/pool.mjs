import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';

/**
 * Runs `task` on every core. Call it at the top of a script, with the script's own URL: on the main
 * thread it returns `{map, close}`, and in the workers it serves and never returns.
 */
export async function createPool(scriptUrl, task) {
  if (!isMainThread) {
    parentPort.on('message', (job) => parentPort.postMessage(task(job)));
    return new Promise(() => {});
  }
  const length = Number(process.env.BENCH_THREADS ?? availableParallelism());
  const workers = Array.from({ length }, () => new Worker(new URL(scriptUrl)));
  return {
    async map(jobs, onResult) {
      const results = [];
      const waiting = jobs.entries();
      const drain = async (worker) => {
        for (const [index, job] of waiting) {
          worker.postMessage(job);
          [results[index]] = await once(worker, 'message');
          onResult?.(results[index], job);
        }
      };
      await Promise.all(workers.map(drain));
      return results;
    },
    close: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}
