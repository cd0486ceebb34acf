import { warnOfCorrection } from '../shared/attributes.js';

export const BACKGROUNDS = ['dusk', 'city', 'glacier'] as const;
export const SKINS = ['smile', 'robot', 'cat'] as const;
export const TUNES = ['pulse', 'drift', 'rush'] as const;

export type BackgroundName = (typeof BACKGROUNDS)[number];
export type SkinName = (typeof SKINS)[number];
export type TuneName = (typeof TUNES)[number];

/** What is remembered for a player, whatever the map. */
export interface Preferences {
  background: BackgroundName;
  skin: SkinName;
  tune: TuneName;
  muted: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = {
  background: 'dusk',
  skin: 'smile',
  tune: 'pulse',
  muted: false,
};

/** One of `names`. Anything else gives the first, with a warning unless it is absent. */
export function readChoice<Name extends string>(
  attribute: string,
  given: string | null,
  names: readonly Name[],
): Name {
  const found = names.find((name) => name === given);
  if (given && !found) warnOfCorrection(attribute, given);
  return found ?? names[0];
}
