import { css } from 'lit';
import { gridStyles } from '../shared/ui/grid-view.styles.js';
import { boardStyles } from './views/board-view.styles.js';
import { meterStyles } from './views/limit-meters.styles.js';
import { stepperStyles } from './views/status-bar.styles.js';

const cards = css`
  .card [part='new-best'] {
    color: var(--_accent);
    font-weight: 700;
  }
`;

export const gameStyles = [cards, stepperStyles, meterStyles, gridStyles, boardStyles];
