import { html } from 'lit';
import {
  ARROW_KEYS,
  CAMERA_KEYS,
  shortcutKeys,
  type Guide,
  type SharedKeyWord,
} from '../../../shared/features/how-to-play/guide.js';
import type { Control } from '../../controls.js';
import type { TextKey } from '../../text/en.js';
import { GUIDE_WORDS } from './words.js';

// They have the board's part names, so that a page's own colours show here too.
const tile = (name: string) => html`<span class="sample"><span part="tile ${name}"></span></span>`;
const actor = (name: string, arrow?: unknown) =>
  html`<span class="sample"
    ><span class="actor"><span part=${name}></span>${arrow}</span></span
  >`;

export const GUIDE: Guide<
  TextKey<typeof GUIDE_WORDS> | SharedKeyWord,
  Control,
  typeof GUIDE_WORDS
> = {
  words: GUIDE_WORDS,
  firstLine: {
    picture: html`<span class="sample you" aria-hidden="true"></span>`,
    text: 'firstLine',
  },
  pieces: () => [
    { picture: actor('player'), text: 'helpPlayer' },
    { picture: tile('finish'), text: 'helpFinish' },
    {
      picture: actor('enemy', html`<span class="eastward" part="preview"></span>`),
      text: 'helpEnemy',
    },
    { picture: tile('cracked'), text: 'helpCracked' },
    { picture: [tile('switch'), tile('door')], text: 'helpDoor' },
  ],
  keys: [ARROW_KEYS, ...shortcutKeys('undo', 'restart', 'hint', 'menu'), ...CAMERA_KEYS],
};
