import { css } from 'lit';
import { controlStyles } from '../../shared/ui/controls.styles.js';
import { frameStyles } from '../../shared/ui/frame.styles.js';
import { gridStyles } from '../../shared/ui/grid-view.styles.js';
import { arrowStyles } from '../views/arrows.styles.js';
import { boardStyles } from '../views/board-view.styles.js';

const ownStyles = css`
  /* placeholder.css follows this. */
  :host {
    width: 300px;
  }

  /* Until the board's turn to draw, it keeps the placeholder's room. */
  .room {
    aspect-ratio: 1;
  }

  :host(:is([line], [answer])) .room {
    margin-bottom: 48px;
  }

  /* A slot may be empty, so only what is there has a margin. */
  .play {
    gap: 0;
  }

  slot {
    display: block;
  }

  .playable.scrolls {
    touch-action: pan-y pinch-zoom;
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 0.375em;
    margin-top: 0.5em;
    direction: ltr;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .bar > * {
    flex: 1 1 0;
  }

  .bar span {
    white-space: nowrap;
  }

  /* The board takes the place of the position's text. */
  ::slotted(pre) {
    display: none !important;
  }

  .captions::slotted(ol) {
    padding: 0 !important;
    list-style: none !important;
  }

  ::slotted(*),
  p {
    margin: 0.5em 0 0;
    overflow-wrap: anywhere;
  }

  .announcer {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  [part='notice'] {
    padding-inline-start: 0.5em;
    border-inline-start: 3px solid #e5486d;
    font-size: 0.875em;
  }
`;

export const styles = [controlStyles, frameStyles, gridStyles, boardStyles, arrowStyles, ownStyles];
