import { controlStyles } from '../../shared/ui/controls.styles.js';
import { css } from '../../shared/ui/css.js';
import { frameStyles } from '../../shared/ui/frame.styles.js';

const ownStyles = css`
  .frame {
    max-width: max(21em, var(--_board-height) * 1.75 + 1.5em);
  }

  .status,
  dl,
  .buttons:not([hidden]) {
    display: flex;
    flex: 1 1 auto;
    gap: 0.375em;
    margin: 0;
  }

  .status {
    flex: none;
    flex-wrap: wrap;
  }

  dl {
    flex: 99 1 13em;
  }

  .buttons .icon {
    flex: auto;
  }

  dl div {
    flex: 1;
    height: 2.75em;
    padding-top: 0.2em;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.625);
    background: var(--_surface);
    contain: strict;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  dt {
    color: var(--_muted);
    font-size: 0.6875em;
  }

  dd {
    margin: 0;
  }

  [part='progress'] {
    flex: none;
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--_surface);
  }

  [part='progress-value'] {
    border-top: 0.375em solid var(--_accent);
    transform-origin: 0;
  }

  .stage {
    position: relative;
    width: 99em;
    max-width: 100%;
    aspect-ratio: 1.75;
    min-height: min(11em, var(--_board-height));
    max-height: var(--_board-height);
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: calc(var(--_radius) * 0.625);
    touch-action: pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
  }

  .still canvas {
    touch-action: auto;
  }

  .stage p {
    position: absolute;
    inset: 0.625em 0.625em auto;
    width: fit-content;
    margin: auto;
    padding: 0.4em 0.9em;
    border-radius: 1em;
    background: var(--_background);
    font-size: 0.875em;
    font-weight: 600;
    text-align: center;
    pointer-events: none;
  }
`;

export const gameStyles = [controlStyles, frameStyles, ownStyles];
