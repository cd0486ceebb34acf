import { seedRandom } from '../core/random.js';

/** One versioned value in `localStorage`. It never throws, and never destroys what it cannot read. */
export class StoredRecord<T> {
  readonly #key: string;
  readonly #version: number;
  #lastWritten?: string;

  constructor(key: string, version: number) {
    this.#key = key;
    this.#version = version;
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
    return `{"version":${this.#version},"checksum":${seedRandom(json)},"data":${json}}`;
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
