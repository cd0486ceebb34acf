const SLICE_MS = 8;

interface ScriptUrlPolicy {
  createScriptURL(url: string): string;
}

declare const trustedTypes:
  { createPolicy(name: string, rules: ScriptUrlPolicy): ScriptUrlPolicy } | undefined;

let policy: ScriptUrlPolicy | undefined;

/** From a blob that holds all its code: that alone works from a CDN and through any bundler. */
function startWorker(source: string): Worker {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  // The policy stays in this module, so it only ever sees the URL above.
  if (typeof trustedTypes !== 'undefined') {
    policy ??= trustedTypes.createPolicy('tile-arcade', { createScriptURL: (own) => own });
  }
  const worker = new Worker(policy?.createScriptURL(url) ?? url);
  const release = () => URL.revokeObjectURL(url);
  for (const type of ['message', 'error']) worker.addEventListener(type, release, { once: true });
  return worker;
}

export interface BackgroundJob<Question, Answer> {
  /** A whole worker script, which replies to each message with the answer. */
  workerSource(): Promise<string>;
  /** The same work in short steps, for a page that forbids workers. */
  steps(question: Question): Promise<Generator<void, Answer>>;
}

/** Answers questions one at a time, in a worker if the page allows one and in slices if not. */
export class Background<Question, Answer> {
  readonly #job: BackgroundJob<Question, Answer>;
  #worker?: Worker;
  #workerFailed = false;
  #queue: Promise<unknown> = Promise.resolve();
  #running = new AbortController();

  constructor(job: BackgroundJob<Question, Answer>) {
    this.#job = job;
  }

  /** Gives `undefined` if `stop` comes first. */
  ask(question: Question): Promise<Answer | undefined> {
    const { signal } = this.#running;
    const answer = this.#queue.then(async () => {
      const source = await this.#job.workerSource();
      if (signal.aborted) return undefined;
      try {
        if (!this.#workerFailed) return await this.#askWorker(source, question, signal);
      } catch {
        // Some pages refuse a worker with a throw, and others with an event.
        this.#workerFailed = true;
        this.#worker?.terminate();
      }
      return this.#runInSlices(question, signal);
    });
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  /** Drops all questions and ends the worker. A later question starts another. */
  stop(): void {
    this.#running.abort();
    this.#running = new AbortController();
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #askWorker(source: string, question: Question, signal: AbortSignal): Promise<Answer | undefined> {
    return new Promise((resolve, reject) => {
      const worker = (this.#worker ??= startWorker(source));
      signal.onabort = () => resolve(undefined);
      worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
      worker.postMessage(question);
    });
  }

  async #runInSlices(question: Question, signal: AbortSignal): Promise<Answer | undefined> {
    const steps = await this.#job.steps(question);
    while (!signal.aborted) {
      for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
        const { done, value } = steps.next();
        if (done) return value;
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    return undefined;
  }
}
