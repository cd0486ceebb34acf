import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isArcadeError } from '../../src/shared/core/error.js';
import { isTooLargeForLink, TOO_LARGE } from '../level-link.js';
import { siteUrl } from '../site-url.js';
import type { Kit, Verdict } from './kit.js';
import type { Sheet } from './sheet.js';

/** A search starts only when the painting or typing pauses. */
const PAUSE_MS = 250;
const SEARCHING: Verdict = { tone: 'unsure', message: 'Trying it out…' };
const NO_SEARCH: Verdict = {
  tone: 'unsure',
  message: 'The level is valid, but the search failed.',
};

function problemOf(kit: Kit, text: string, sheet: Sheet): Verdict | undefined {
  if (isTooLargeForLink(text)) return { tone: 'bad', message: TOO_LARGE };
  try {
    return kit.check(text, sheet);
  } catch (error) {
    if (!isArcadeError(error)) throw error;
    const isBlank = error.code === 'bad-level' && !sheet.rows.length;
    return { tone: 'bad', message: isBlank ? 'There is no level here yet.' : error.message };
  }
}

/** Says at once whether a level is valid, and then whether it can be won. */
export class Checker implements ReactiveController {
  verdict = SEARCHING;
  isValid = false;

  readonly #host: ReactiveControllerHost;
  #worker?: Worker;
  #timer = 0;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  hostDisconnected(): void {
    this.#stop();
  }

  check(kit: Kit, text: string, sheet: Sheet): void {
    this.#stop();
    const problem = problemOf(kit, text, sheet);
    this.isValid = !problem;
    this.verdict = problem ?? SEARCHING;
    if (this.verdict === SEARCHING)
      this.#timer = setTimeout(() => this.#search(kit, text), PAUSE_MS);
  }

  #search({ name }: Kit, text: string): void {
    const finish = (verdict: Verdict) => {
      this.#stop();
      this.verdict = verdict;
      this.#host.requestUpdate();
    };
    this.#worker = new Worker(siteUrl('search-worker.js'), { type: 'module' });
    this.#worker.onmessage = ({ data }: MessageEvent<Verdict>) => finish(data);
    this.#worker.onerror = () => finish(NO_SEARCH);
    this.#worker.postMessage({ name, text });
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
