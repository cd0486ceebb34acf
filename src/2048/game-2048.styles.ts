import { css } from 'lit';
import { gridStyles } from '../shared/ui/grid-view.styles.js';
import { boardStyles } from './views/board-view.styles.js';
import { meterStyles } from './views/limit-meters.styles.js';
import { stepperStyles } from './views/status-bar.styles.js';

/** They have many buttons, whose labels should each take one line. */
const cards = css`
  .actions button {
    min-height: 2.857em;
    font-size: 0.875em;
  }

  .card [part='new-best'] {
    color: var(--_accent);
    font-size: 1em;
    font-weight: 700;
  }
`;

export const gameStyles = [cards, stepperStyles, meterStyles, gridStyles, boardStyles];
