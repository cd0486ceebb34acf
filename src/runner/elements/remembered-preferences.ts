import type { PropertyValues } from 'lit';
import type { StorageKeys } from '../../shared/storage/storage-place.js';
import { StoredRecord } from '../../shared/storage/stored-record.js';
import { DEFAULT_PREFERENCES, type Preferences } from '../choices.js';

const NAMES = Object.keys(DEFAULT_PREFERENCES) as (keyof Preferences)[];

const recordAt = (keys?: StorageKeys) =>
  keys && new StoredRecord<Partial<Preferences>>(`${keys.prefix}preferences`);

/** Applies what the player chose before, wherever the page has not chosen. */
export function restorePreferences(host: Preferences, keys?: StorageKeys): void {
  const stored = recordAt(keys)?.read();
  for (const name of NAMES) {
    if (stored?.[name] && host[name] === DEFAULT_PREFERENCES[name]) {
      Object.assign(host, { [name]: stored[name] });
    }
  }
}

/** Writes only what has changed, so that another tab's choices stay. */
export function savePreferences(
  host: Preferences,
  keys: StorageKeys | undefined,
  changed: PropertyValues,
): void {
  const preferences = recordAt(keys);
  for (const name of NAMES) {
    if (changed.has(name)) preferences?.write({ ...preferences.read(), [name]: host[name] });
  }
}
