import * as v from 'valibot';
import { decode, encode, originStorage, tabStorage } from '../../src/shared/storage/index.js';

export interface Draft {
  id: string;
  text: string;
}

const RECORD = { version: 1, shape: v.object({ text: v.string(), editedAt: v.number() }) };

export const newDraft = (text: string): Draft => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join('-'),
  text,
});

/** Every level that has been worked on, each in a record of its own, so that none replaces another. */
export class Drafts {
  readonly #prefix: string;
  /** What this tab last read or wrote, by id. */
  readonly #seen = new Map<string, string>();

  constructor(game: string) {
    // The games prune what is under their own prefix.
    this.#prefix = `tile-arcade-editor:${game}:`;
  }

  /** The latest first. */
  list(): (Draft & { editedAt: number })[] {
    const ids = originStorage.keys(this.#prefix).map((key) => key.slice(this.#prefix.length));
    return ids.flatMap((id) => this.#read(id) ?? []).sort((a, b) => b.editedAt - a.editedAt);
  }

  /** This tab's own, or else the latest of any tab. */
  latest(): Draft | undefined {
    return this.#read(tabStorage.get(this.#prefix) ?? '') ?? this.list().at(0);
  }

  /** Makes it the one that a reload shows. */
  open({ id, text }: Draft): void {
    if (!this.#seen.has(id) || this.#read(id)?.text === text) this.#seen.set(id, text);
    tabStorage.set(this.#prefix, id);
  }

  /** Gives the draft's id, which is a new one if another tab has changed it. Nothing if storage refuses. */
  store({ id, text }: Draft): string | undefined {
    const stored = this.#read(id);
    const ownId = stored && stored.text !== this.#seen.get(id) ? newDraft(text).id : id;
    const record = text.trim() ? encode(RECORD, { text, editedAt: Date.now() }) : null;
    if (!originStorage.set(this.#prefix + ownId, record)) return undefined;
    this.open({ id: ownId, text });
    return ownId;
  }

  #read(id: string): (Draft & { editedAt: number }) | undefined {
    const record = decode(RECORD, originStorage.get(this.#prefix + id));
    return record && { id, ...record };
  }
}
