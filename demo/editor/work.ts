import type { ReactiveControllerHost } from 'lit';
import { Drafts, newDraft, type Draft, type ListedDraft } from './drafts.js';

const MOST_UNDOS = 200;

/** The level being edited, with undo and redo. Every change is stored at once. */
export class Work {
  readonly drafts: Drafts;
  /** Whether storage has refused the last change. */
  isUnstored = false;

  readonly #host: ReactiveControllerHost;
  readonly #past: Draft[] = [];
  #future: Draft[] = [];
  #draft: Draft;
  #gesture?: unknown;

  constructor(host: ReactiveControllerHost, game: string, firstText: string) {
    this.#host = host;
    this.drafts = new Drafts(game);
    this.#draft = this.drafts.latest() ?? newDraft(firstText);
    this.drafts.open(this.#draft);
  }

  get draft(): Draft {
    return this.#draft;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes that follow each other with the same `gesture` are one step to undo. */
  edit(text: string, gesture?: unknown): void {
    if (text === this.#draft.text) return;
    if (!gesture || gesture !== this.#gesture) this.#beginStep();
    this.#gesture = gesture;
    this.#enter({ id: this.#draft.id, text });
  }

  /** Turns to the draft with this text, or begins one. The level before stays stored. */
  turnTo(text: string): void {
    if (text === this.#draft.text) return;
    this.#beginStep();
    const stored = this.drafts.list().find((draft) => draft.text === text);
    if (stored) this.drafts.open(stored);
    this.#enter(stored ?? newDraft(text));
  }

  toggleDeleted(draft: ListedDraft): void {
    this.drafts.toggleDeleted(draft);
    this.#host.requestUpdate();
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.#draft);
    this.#gesture = undefined;
    this.#enter(draft);
  }

  #beginStep(): void {
    if (this.#past.push(this.#draft) > MOST_UNDOS) this.#past.shift();
    this.#future = [];
    this.#gesture = undefined;
  }

  #enter(draft: Draft): void {
    const id = this.drafts.store(draft);
    this.isUnstored = !id;
    this.#draft = { id: id ?? draft.id, text: draft.text };
    this.#host.requestUpdate();
  }
}
