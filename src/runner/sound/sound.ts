import { ignore, type LoadPart } from '../../shared/loading.js';
import type { Preferences } from '../choices.js';
import type { Entity } from '../scene/entity.js';

/** Keeps the audio device open only while there is something to hear. The sounds load on first use. */
export class Sound {
  /** Whether the player has used this widget. Until then there is no audio context at all. */
  allowed = false;
  readonly #preferences: Preferences;
  readonly #loadPart: LoadPart;
  readonly #entities: Entity[];
  #context?: AudioContext;
  #on = false;
  #requested = false;

  constructor(preferences: Preferences, loadPart: LoadPart, entities: Entity[]) {
    this.#preferences = preferences;
    this.#loadPart = loadPart;
    this.#entities = entities;
  }

  /** Safari starts a context only when this is called within a gesture. */
  setActive(active: boolean): void {
    const on = active && this.allowed && !this.#preferences.muted && 'AudioContext' in window;
    if (on) (this.#context ??= new AudioContext()).resume().catch(ignore);
    else if (this.#on) this.#context?.suspend().catch(ignore);
    this.#on = on;
    if (!on || this.#requested) return;
    this.#requested = true;
    const output = () => (this.#on ? this.#context : undefined);
    this.#loadPart(import('./entities.js')).then(
      ({ music, effects }) =>
        this.#entities.push(
          music(output, () => this.#preferences.tune),
          effects(output),
        ),
      ignore,
    );
  }

  close(): void {
    void this.#context?.close();
    this.#context = undefined;
    this.#on = false;
  }
}
