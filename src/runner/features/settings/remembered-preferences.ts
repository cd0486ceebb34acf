import type { Feature } from '../../../shared/features/feature.js';
import type { Table } from '../../../shared/storage/index.js';
import { DEFAULT_PREFERENCES, type Preferences } from '../../choices.js';
import type { GameHost } from '../../types.js';
import { PREFERENCES } from './preferences.js';
import type { SETTINGS_WORDS } from './words.js';

type Host = GameHost<typeof SETTINGS_WORDS>;

const NAMES = Object.keys(DEFAULT_PREFERENCES) as (keyof Preferences)[];

/** Brings back the looks and the sound that the player chose, and stores each later choice. */
export class RememberedPreferences implements Feature {
  readonly #table: Table<Partial<Preferences>>;
  readonly #attributes: Preferences;
  /** As of the last update. */
  #known?: Preferences;
  /** A value that differs from these is the page's choice. */
  #playersOwn = DEFAULT_PREFERENCES;

  constructor(host: Host, attributes: Preferences) {
    this.#table = host.store.table(PREFERENCES);
    this.#attributes = attributes;
  }

  hostUpdate(): void {
    if (this.#known) this.#storeChanges(this.#known);
    else this.#restore();
    const { background, skin, tune, muted } = this.#attributes;
    this.#known = { background, skin, tune, muted };
  }

  imported(): void {
    this.#restore();
  }

  /** Only where the page has not chosen. */
  #restore(): void {
    const stored = this.#table.get('');
    for (const name of NAMES) {
      if (stored?.[name] === undefined || this.#attributes[name] !== this.#playersOwn[name])
        continue;
      Object.assign(this.#attributes, { [name]: stored[name] });
      this.#playersOwn = { ...this.#playersOwn, [name]: stored[name] };
    }
  }

  /** Only what has changed is written, so that another tab's choices stay. */
  #storeChanges(known: Preferences): void {
    for (const name of NAMES) {
      if (this.#attributes[name] === known[name]) continue;
      const data = { [name]: this.#attributes[name] };
      this.#playersOwn = { ...this.#playersOwn, ...data };
      this.#table.put('', data);
    }
  }
}
