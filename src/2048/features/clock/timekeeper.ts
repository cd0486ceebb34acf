import { ignore } from '../../../shared/core/error.js';

/** Long enough for the other tabs to have read from storage that the game has ended. */
const HANDOVER_MS = 1000;

/** Of the tabs that show one timed game, chooses the one that ends it: the one played last. Storage has no lock, so it takes the browser's. */
export class Timekeeper {
  /** Whether another tab is known to keep the time. */
  isElsewhere = false;
  readonly #takenOver: () => void;
  #gameId?: string;
  #turn?: AbortController;

  /** `takenOver`: the tab that kept the time has gone, and this one keeps it now. */
  constructor(takenOver: () => void) {
    this.#takenOver = takenOver;
  }

  /** Every move takes the lock. With no `gameId`, no clock is running here. */
  follow(gameId: string | undefined, hasJustMoved: boolean): void {
    if (gameId === this.#gameId && !hasJustMoved) return;
    this.#turn?.abort();
    this.#gameId = gameId;
    this.isElsewhere = false;
    this.#turn = gameId ? new AbortController() : undefined;
    if (this.#turn)
      this.#keepTime(`tile-arcade:${gameId}`, hasJustMoved, this.#turn.signal).catch(ignore);
  }

  async #keepTime(name: string, steals: boolean, signal: AbortSignal): Promise<void> {
    const hold = async (lock: Lock | null) => {
      if (!lock || signal.aborted) return;
      if (this.isElsewhere) {
        this.isElsewhere = false;
        queueMicrotask(this.#takenOver);
      }
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
      await new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
    };
    const isStolen = (error: Error) => error.name === 'AbortError' || Promise.reject(error);
    let options: LockOptions = steals ? { steal: true } : { ifAvailable: true };
    while (!signal.aborted) {
      await navigator.locks.request(name, options, hold).catch(isStolen);
      if (!signal.aborted) this.isElsewhere = true;
      options = { signal };
    }
  }
}
