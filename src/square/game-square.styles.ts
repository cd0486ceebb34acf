import { css } from 'lit';
import { gridStyles } from '../shared/ui/grid-view.styles.js';
import { boardStyles } from './views/board-view.styles.js';

const ownColors = css`
  .frame {
    --_background: var(--arcade-background, var(--_light, #f6f4f9) var(--_dark, #0d0b18));
    --_surface: var(--arcade-surface, var(--_light, #e6e2ef) var(--_dark, #201c38));
    --_accent: var(--arcade-accent, var(--_light, #00688a) var(--_dark, #5ee7ff));
    --_player: var(--arcade-player, var(--_light, #0077a8) var(--_dark, #5ee7ff));
    --_enemy: var(--arcade-enemy, var(--_light, #d0134f) var(--_dark, #ff5c85));
    --_finish: var(--arcade-finish, var(--_light, #087a45) var(--_dark, #62ffb0));
    --_door: var(--arcade-door, var(--_light, #9a5b00) var(--_dark, #ffc94d));
  }
`;

export const gameStyles = [ownColors, gridStyles, boardStyles];
