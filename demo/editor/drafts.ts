import * as v from 'valibot';
import { decode, encode, originStorage, tabStorage } from '../../src/shared/storage/index.js';

export interface Draft {
  id: string;
  text: string;
}

export type ListedDraft = Draft & { editedAt: number };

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

  /** These can be restored until the page is left. */
  readonly #deleted = new Map<string, ListedDraft>();

  constructor(game: string) {
    // The games prune what is under their own prefix.
    this.#prefix = `tile-arcade-editor:${game}:`;
  }

  /** The latest first. */
  list({ withDeleted = false } = {}): ListedDraft[] {
    const ids = originStorage.keys(this.#prefix).map((key) => key.slice(this.#prefix.length));
    const deleted = withDeleted
      ? [...this.#deleted.values()].filter(({ id }) => !ids.includes(id))
      : [];
    return [...ids.flatMap((id) => this.#read(id) ?? []), ...deleted].sort(
      (a, b) => b.editedAt - a.editedAt,
    );
  }

  isDeleted(id: string): boolean {
    return this.#deleted.has(id) && !this.#read(id);
  }

  toggleDeleted(draft: ListedDraft): void {
    const { id, text, editedAt } = draft;
    const record = this.isDeleted(id) ? encode(RECORD, { text, editedAt }) : null;
    this.#deleted.set(id, draft);
    originStorage.set(this.#prefix + id, record);
  }

  /** This tab's own draft, or else the latest of any tab. */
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

  #read(id: string): ListedDraft | undefined {
    const record = decode(RECORD, originStorage.get(this.#prefix + id));
    return record && { id, ...record };
  }
}
