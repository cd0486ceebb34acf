import * as v from 'valibot';
import type { RecordKind } from '../../../shared/storage/index.js';
import { BACKGROUNDS, SKINS, TUNES, type Preferences } from '../../choices.js';

/** Holds only the preferences that were changed after the first draw. Its shape is still that of version 1. */
export const PREFERENCES: RecordKind<Partial<Preferences>> = {
  name: 'preferences',
  version: 1,
  shape: v.object({
    background: v.optional(v.picklist(BACKGROUNDS)),
    skin: v.optional(v.picklist(SKINS)),
    tune: v.optional(v.picklist(TUNES)),
    muted: v.optional(v.boolean()),
  }),
  merge: (kept, other) => ({
    background: other.background ?? kept.background,
    skin: other.skin ?? kept.skin,
    tune: other.tune ?? kept.tune,
    muted: other.muted ?? kept.muted,
  }),
};
