/**
 * An attribute that the player can change too, such as `level`. The page's request waits for the
 * next `sync()`, so that several attributes may be set in any order and start one game.
 */
export class PageChoice<Value> {
  /** What the page asked for, which the player may since have left. */
  asked: Value;
  #request?: { value: Value };
  #isPending = false;

  constructor(asked: Value) {
    this.asked = asked;
  }

  /** The request that the game has yet to follow. */
  get pending(): Value | undefined {
    return this.#isPending ? this.#request?.value : undefined;
  }

  request(value: Value): void {
    this.#request = { value };
    this.#isPending = true;
  }

  /** The latest request. Each is a new object, since the page may ask for the same value twice. */
  take(): { value: Value } | undefined {
    this.#isPending = false;
    return this.#request;
  }
}

/** The page's `level`, from 1. 0 is none. */
export class PageLevel extends PageChoice<number> {
  constructor() {
    super(0);
  }

  ask(level: number, current: number): void {
    if (!level && !this.asked) return;
    if (level !== current) this.request(level || 1);
    this.asked = level;
  }
}
