import { seedRandom } from '../core/random.js';

/** Raising it needs a migration in `#parse`, and a fixture of each record of the new version. */
const VERSION = 1;

/** One versioned value in `localStorage`. It never throws, and never destroys what it cannot read. */
export class StoredRecord<T> {
  readonly #key: string;
  #lastWritten?: string;

  constructor(key: string) {
    this.#key = key;
  }

  read(): T | undefined {
    try {
      return this.#parse(localStorage.getItem(this.#key));
    } catch {
      return undefined;
    }
  }

  /** Returns whether it worked. */
  write(data: T): boolean {
    try {
      const old = localStorage.getItem(this.#key);
      if (old && old !== this.#lastWritten && this.#parse(old) === undefined) {
        localStorage.setItem(`tile-arcade:unreadable:${Date.now()}:${this.#key}`, old);
      }
      localStorage.setItem(this.#key, (this.#lastWritten = this.#format(data)));
      return true;
    } catch {
      return false;
    }
  }

  /** The checksum catches any damage, even a changed digit that would still make sense. */
  #format(data: T): string {
    const json = JSON.stringify(data);
    return `{"version":${VERSION},"checksum":${seedRandom(json)},"data":${json}}`;
  }

  #parse(text: string | null): T | undefined {
    try {
      const { data } = JSON.parse(text ?? '') as { data: T };
      return this.#format(data) === text ? data : undefined;
    } catch {
      return undefined;
    }
  }
}
