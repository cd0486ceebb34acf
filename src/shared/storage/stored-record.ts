export interface RecordFormat<T> {
  version: number;
  /** May throw on data of the wrong shape. */
  isValid(data: T): boolean;
}

/** One versioned value in `localStorage`. It never throws, and never destroys what it cannot read. */
export class StoredRecord<T> {
  readonly key: string;
  readonly #format: RecordFormat<T>;
  #lastWritten?: string;

  constructor(key: string, format: RecordFormat<T>) {
    this.key = key;
    this.#format = format;
  }

  read(): T | undefined {
    try {
      return this.#parse(localStorage.getItem(this.key));
    } catch {
      return undefined;
    }
  }

  /** Returns whether it worked. */
  write(data: T): boolean {
    try {
      const old = localStorage.getItem(this.key);
      if (old && old !== this.#lastWritten && this.#parse(old) === undefined) {
        localStorage.setItem(`tile-arcade:unreadable:${Date.now()}:${this.key}`, old);
      }
      this.#lastWritten = JSON.stringify({ version: this.#format.version, data });
      localStorage.setItem(this.key, this.#lastWritten);
      return true;
    } catch {
      return false;
    }
  }

  #parse(text: string | null): T | undefined {
    try {
      const { version, data } = JSON.parse(text ?? '') as { version: unknown; data: T };
      return version === this.#format.version && this.#format.isValid(data) ? data : undefined;
    } catch {
      return undefined;
    }
  }
}
