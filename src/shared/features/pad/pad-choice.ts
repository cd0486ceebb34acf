import { boolean } from 'valibot';
import { choiceKind } from '../../storage/index.js';

/** Whether the player has turned the direction buttons on. */
export const PAD_CHOICE = choiceKind('pad', 2, { isOn: boolean() });
