import { css } from 'lit';
import { progressStyles } from '../shared/ui/progress-bar.styles.js';
import { boardStyles } from './views/board-view.styles.js';

const wideFrame = css`
  .frame,
  .strut {
    --_board-width: calc(var(--_board-height) * 1.75);
  }

  .strut {
    width: var(--_widest);
  }

  /* So wide a board gains from a status bar at its side only in a very flat window. */
  @media (max-aspect-ratio: 199/100) {
    :host(:fullscreen) .with-status {
      --_side: 0em;
      --_board-height: calc(100svh - 8em);
      container: none;
    }

    .with-status,
    .with-status + .strut {
      --_side: 0em;
      /* The status bar and the line under the board must fit the window too. */
      --_board-height: var(--arcade-board-max-height, min(70svh, 100svh - 8em));
      container: none;
    }
  }

  svg.sample {
    stroke: none;
  }

  /* Out of the flow, so that no card changes the size of the game. */
  .overlay {
    position: absolute;
    inset: 0;
    padding: 0.25em;
  }
`;

export const gameStyles = [wideFrame, progressStyles, boardStyles];
