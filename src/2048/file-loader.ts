import { loadChunk } from '../shared/loading.js';
import type { GameController, GameHost } from './game-controller.js';
import type { FileSource } from './open-file.js';

export interface LoadRequest {
  source: FileSource;
  recover?: boolean;
  /** The player's load can be undone; the page's starts afresh. */
  byPlayer?: boolean;
}

/** Loads files into the game. Of several requests under way, only the latest takes effect. */
export class FileLoader {
  readonly #host: GameHost;
  readonly #controller: GameController;
  readonly #onError: (error: unknown, request: LoadRequest) => void;
  #latest?: LoadRequest;

  constructor(
    host: GameHost,
    controller: GameController,
    onError: (error: unknown, request: LoadRequest) => void,
  ) {
    this.#host = host;
    this.#controller = controller;
    this.#onError = onError;
  }

  get busy(): boolean {
    return !!this.#latest;
  }

  cancel(): void {
    this.#latest = undefined;
  }

  async load(request: LoadRequest): Promise<void> {
    const { source, recover, byPlayer = false } = request;
    this.#latest = request;
    try {
      const { openFile } = await loadChunk(import('./open-file.js'));
      const session = await openFile(source, { recover, fourChance: this.#host.fourChance });
      this.#controller.sync();
      if (this.#latest === request) this.#controller.load(session, byPlayer);
    } catch (error) {
      if (this.#latest === request) this.#onError(error, request);
      throw error;
    } finally {
      if (this.#latest === request) this.cancel();
    }
  }

  /** For a request that nobody waits for. Its failure still reaches `onError`. */
  start(request: LoadRequest): void {
    this.load(request).catch(() => undefined);
  }
}
