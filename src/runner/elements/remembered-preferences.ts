import type { PropertyValues } from 'lit';
import { DEFAULT_PREFERENCES, type Preferences } from '../choices.js';
import type { GameStore } from '../game-store.js';

const NAMES = Object.keys(DEFAULT_PREFERENCES) as (keyof Preferences)[];

/** Applies what the player chose before, wherever the page has not chosen. */
export function restorePreferences(host: Preferences, { preferences }: GameStore): void {
  const stored = preferences?.read();
  for (const name of NAMES) {
    if (stored?.[name] && host[name] === DEFAULT_PREFERENCES[name]) {
      Object.assign(host, { [name]: stored[name] });
    }
  }
}

/** Writes only what has changed, so that another tab's choices stay. */
export function savePreferences(
  host: Preferences,
  { preferences }: GameStore,
  changed: PropertyValues,
): void {
  for (const name of NAMES) {
    if (changed.has(name)) preferences?.write({ ...preferences.read(), [name]: host[name] });
  }
}
