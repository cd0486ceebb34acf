/** A key and its new text. `null` removes the key. */
export type StorageChange = readonly [key: string, text: string | null];

/** `localStorage` or `sessionStorage`, which may be full, blocked or absent. Nothing here throws. */
class BrowserStorage {
  readonly #open: () => Storage;

  constructor(open: () => Storage) {
    this.#open = open;
  }

  /** False where the browser or the player has blocked it. */
  get isAllowed(): boolean {
    return !!this.#use((storage) => storage);
  }

  get(key: string): string | null {
    return this.#use((storage) => storage.getItem(key)) ?? null;
  }

  keys(start: string): string[] {
    return (this.#use(Object.keys) ?? []).filter((key) => key.startsWith(start));
  }

  /** `null` removes the key. Returns whether it worked. */
  set(key: string, text: string | null): boolean {
    return !!this.#use((storage) => {
      if (text === null) storage.removeItem(key);
      else storage.setItem(key, text);
      return true;
    });
  }

  /** Makes all of the changes in order, or none of them. */
  setAll(changes: StorageChange[]): boolean {
    const undoings: StorageChange[] = [];
    for (const [key, text] of changes) {
      const before = this.get(key);
      if (!this.set(key, text)) {
        for (const undoing of undoings.reverse()) this.set(...undoing);
        return false;
      }
      undoings.push([key, before]);
    }
    return true;
  }

  #use<Result>(action: (storage: Storage) => Result): Result | undefined {
    try {
      return action(this.#open());
    } catch {
      return undefined;
    }
  }
}

export const originStorage = new BrowserStorage(() => localStorage);
export const tabStorage = new BrowserStorage(() => sessionStorage);

/** The start of every key that any of the games uses. */
export const OUR_KEYS = 'tile-arcade:';
