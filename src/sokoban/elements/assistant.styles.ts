import { css } from '../../shared/ui/css.js';

export const assistantStyles = css`
  /* Over the counters, so that it neither hides the board nor moves it. */
  .advice {
    position: absolute;
    inset-block-start: 0.75em;
    inset-inline-start: 0.75em;
    display: flex;
    align-items: center;
    gap: 0.25em;
    width: calc(100% - 1.5em);
    min-height: 3.125em;
    padding: 0 0.375em;
    border: 2px solid var(--_accent);
    border-radius: calc(var(--_radius) * 0.625);
    background: var(--_background);
  }

  .advice p {
    flex: 1;
    margin: 0 0.25em;
    font-size: 0.8125em;
    font-weight: 600;
  }

  [part~='hinted'] {
    z-index: 1;
    border-radius: 18%;
    outline: 3px solid var(--_accent);
  }

  [part~='hinted']::after {
    content: '';
    position: absolute;
    inset: 0;
    /* An outset paints beyond the box without making it overflow. */
    border-image: conic-gradient(var(--_accent) 0 0) fill 0 / 1 / var(--_cell);
    clip-path: polygon(50% -52%, 84% -13%, 16% -13%);
    forced-color-adjust: none;
  }

  [data-facing='right']::after {
    rotate: 90deg;
  }

  [data-facing='down']::after {
    rotate: 180deg;
  }

  [data-facing='left']::after {
    rotate: 270deg;
  }
`;
