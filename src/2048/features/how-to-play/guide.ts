import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  ARROW_KEYS,
  shortcutKeys,
  type Guide,
  type SharedKeyWord,
} from '../../../shared/features/how-to-play/guide.js';
import { icon, ICONS } from '../../../shared/ui/icons.js';
import type { Control } from '../../controls.js';
import { DEFAULT_SIZE } from '../../engine/board.js';
import type { TextKey } from '../../text/en.js';
import { dressTile } from '../../views/tile-looks.js';
import { createTile, type TileLooks } from '../../views/tile.js';
import { GUIDE_WORDS } from './words.js';

interface Game2048 {
  readonly tiles: TileLooks | null;
  readonly state: { target: number };
}

function sample(value: number, looks: TileLooks | null): TemplateResult {
  const create = () => {
    const tile = createTile(value, DEFAULT_SIZE);
    dressTile(tile, value, looks);
    return tile;
  };
  return html`<span class="sample">${guard([value, looks], create)}</span>`;
}

/** With the page's own tiles and target. */
export function guideTo(
  game: Game2048,
): Guide<TextKey<typeof GUIDE_WORDS> | SharedKeyWord, Control, typeof GUIDE_WORDS> {
  const tile = (value: number) => sample(value, game.tiles);
  return {
    words: GUIDE_WORDS,
    firstLine: { text: 'firstLine' },
    pieces: () => [
      { picture: [tile(2), icon(ICONS.right)], text: 'helpSlide' },
      { picture: [tile(2), tile(2), icon(ICONS.right), tile(4)], text: 'helpMerge' },
      { picture: tile(game.state.target), text: 'helpTarget' },
      { picture: [tile(64), tile(32), tile(16)], text: 'helpCorner' },
    ],
    keys: [ARROW_KEYS, ...shortcutKeys('undo', 'redo', 'restart', 'hint', 'menu')],
  };
}
