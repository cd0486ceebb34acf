import { html, svg, type TemplateResult } from 'lit';
import {
  shortcutKeys,
  type Guide,
  type SharedKeyWord,
} from '../../../shared/features/how-to-play/guide.js';
import type { BackgroundName, SkinName } from '../../choices.js';
import type { Control } from '../../controls.js';
import { BACKDROPS, INK, PAD_COLOR, SKIN_LOOKS } from '../../scene/looks.js';
import type { TextKey } from '../../text/en.js';
import { GUIDE_WORDS } from './words.js';

interface Looks {
  readonly background: BackgroundName;
  readonly skin: SkinName;
}

function piecesIn({ background, skin }: Looks) {
  const { sky, block, edge, spike } = BACKDROPS[background];
  const sample = (shapes: unknown): TemplateResult =>
    html`<svg class="sample" viewBox="0 0 20 20">
      <rect width="20" height="20" rx="3" fill=${sky[0]}></rect>
      ${shapes}
    </svg>`;
  return {
    cube: sample(svg`<rect x="4" y="4" width="12" height="12" rx="2" fill=${SKIN_LOOKS[skin].color}></rect>
      <path d="M7 7h2v2H7zm4 0h2v2h-2zm-4 4h6a3 3 0 01-6 0" fill=${INK}></path>`),
    spike: sample(svg`<path d="M4 17l6-13 6 13z" fill=${spike}></path>`),
    block: sample(
      svg`<path d="M3 3h14v14H3z" fill=${edge}></path><path d="M4.5 4.5h11v11h-11z" fill=${block}></path>`,
    ),
    pad: sample(svg`<path d="M3 17a7 5 0 0114 0zM6 9l4-5 4 5z" fill=${PAD_COLOR}></path>`),
    finish: sample(
      svg`<path d="M3 3h14v14H3z" fill="#fff"></path><path d="M3 3h7v14h7v-7H3z" fill=${block}></path>`,
    ),
  };
}

/** In the player's own scenery and colour. */
export function guideTo(
  looks: Looks,
): Guide<TextKey<typeof GUIDE_WORDS> | SharedKeyWord, Control, typeof GUIDE_WORDS> {
  return {
    words: GUIDE_WORDS,
    firstLine: { text: 'firstLine' },
    pieces() {
      const { cube, spike, block, pad, finish } = piecesIn(looks);
      return [
        { picture: cube, text: 'helpPlayer' },
        { picture: [spike, block], text: 'helpDanger' },
        { picture: pad, text: 'helpPad' },
        { picture: finish, text: 'helpFinish' },
      ];
    },
    keys: [
      { keys: ['␣', '↑', 'W'], text: 'jump' },
      { keys: ['P'], text: 'pause', control: 'play' },
      { keys: ['V'], text: 'music', control: 'music' },
      ...shortcutKeys('restart', 'menu'),
    ],
  };
}
