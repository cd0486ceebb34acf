import { boolean, number, object } from 'valibot';
import type { RecordKind } from '../../storage/index.js';

/** Whether the player has turned the direction buttons on. */
export interface PadChoice {
  isOn: boolean;
  chosenAt: number;
}

export const PAD_CHOICE: RecordKind<PadChoice> = {
  name: 'pad',
  version: 2,
  shape: object({ isOn: boolean(), chosenAt: number() }),
  merge: (kept, other) => (other.chosenAt > kept.chosenAt ? other : kept),
};
