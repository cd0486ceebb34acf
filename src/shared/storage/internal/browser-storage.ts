/** `localStorage` or `sessionStorage`, which may be full, blocked or absent. Nothing here throws. */
class BrowserStorage {
  readonly #open: () => Storage;

  constructor(open: () => Storage) {
    this.#open = open;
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
  setAll(changes: [key: string, text: string | null][]): boolean {
    const undoings: typeof changes = [];
    for (const [key, text] of changes) {
      const before = this.get(key);
      if (!this.set(key, text)) {
        for (const undoing of undoings) this.set(...undoing);
        return false;
      }
      undoings.unshift([key, before]);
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

/** Where a record goes that is in the way and cannot be read. */
export const quarantineKey = (key: string): string => `${OUR_KEYS}unreadable:${Date.now()}:${key}`;

export function quarantine(key: string): void {
  const text = originStorage.get(key);
  if (!text) return;
  originStorage.setAll([
    [key, null],
    [quarantineKey(key), text],
  ]);
}
