import { html, type TemplateResult } from 'lit';
import {
  ARROW_KEYS,
  CAMERA_KEYS,
  shortcutKeys,
  type Guide,
  type SharedKeyWord,
} from '../../../shared/features/how-to-play/guide.js';
import type { Control } from '../../controls.js';
import type { TextKey } from '../../text/en.js';
import { boxArt, goalArt, squirrelArt } from '../../views/art.js';
import { GUIDE_WORDS } from './words.js';

function sample(kind: string, art: unknown, color = 0): TemplateResult {
  return html`<span class="sample">
    <span class="piece ${kind}" data-color=${color} data-facing="right">${art}</span>
  </span>`;
}

const squirrel = sample('', squirrelArt);
const box = (color: number) => sample('box', boxArt(color), color);
const goal = (color: number) => sample('goal', goalArt(color), color);

export const GUIDE: Guide<
  TextKey<typeof GUIDE_WORDS> | SharedKeyWord,
  Control,
  typeof GUIDE_WORDS
> = {
  words: GUIDE_WORDS,
  firstLine: { picture: squirrel, text: 'firstLine' },
  pieces: () => [
    { picture: squirrel, text: 'helpPlayer' },
    { picture: box(0), text: 'helpBox' },
    { picture: goal(0), text: 'helpGoal' },
    { picture: [box(1), goal(1)], text: 'helpColor' },
  ],
  keys: [ARROW_KEYS, ...shortcutKeys('undo', 'redo', 'restart', 'hint', 'menu'), ...CAMERA_KEYS],
};
