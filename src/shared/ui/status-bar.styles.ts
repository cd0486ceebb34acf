import { css } from './css.js';

export const statusBarStyles = css`
  .status,
  dl,
  .group {
    display: flex;
    flex: 1 1 auto;
    gap: 0.375em;
    margin: 0;
  }

  .status {
    flex: none;
    flex-wrap: wrap;
    font-weight: 700;
  }

  dl {
    flex: 3 1 16em;
  }

  dl:not(:has(dt)),
  .group:not(:has(button)) {
    display: none;
  }

  .group > .icon {
    flex: 1 1 auto;
    width: 2.125em;
  }

  .stat {
    flex: 1 1 0;
    height: 3.125em;
    padding: 0.375em 0;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.625);
    background: var(--_surface);
    container-type: size;
    text-align: center;
    white-space: nowrap;
  }

  dt {
    color: var(--_muted);
    font-size: min(0.6875em, 19cqw);
  }

  /* Contained, so that a new number lays out nothing else. */
  dd {
    height: 70cqh;
    margin: 0;
    contain: strict;
    font-size: 1.25em;
    font-variant-numeric: tabular-nums;
    line-height: 64cqh;
  }
`;
