import { css } from '../../shared/ui/css.js';

export const statusBarStyles = css`
  .status,
  .row,
  .group {
    display: flex;
    gap: 0.375em;
  }

  /* One weight for all that is drawn first, because each font takes a trip to the system. */
  .status,
  .stage {
    font-weight: 700;
  }

  .status {
    flex-direction: column;
    flex: none;
  }

  .row {
    flex-wrap: wrap;
    margin: 0;
  }

  .row:not(:has(button, dt)),
  .group:not(:has(button)) {
    display: none;
  }

  .group {
    flex: 1 1 auto;
  }

  .group > .icon {
    flex: 1 1 auto;
    width: 2.125em;
  }

  .stat,
  .stepper {
    flex: 1 1 0;
    border-radius: calc(var(--_radius) * 0.625);
    background: var(--_surface);
    text-align: center;
  }

  .stat {
    height: 3.125em;
    padding: 0.375em 0.25em;
    border: 1px solid transparent;
    container-type: size;
    white-space: nowrap;
  }

  dt,
  small {
    display: block;
    color: var(--_muted);
    font-size: 0.6875em;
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

  .stepper {
    display: flex;
    align-items: center;
    justify-content: space-between;
    line-height: 1.1;
    white-space: nowrap;
  }

  .stepper .icon {
    flex: 0 1 2.25em;
    width: 1.75em;
    min-width: 1.5em;
    background: none;
  }
`;
