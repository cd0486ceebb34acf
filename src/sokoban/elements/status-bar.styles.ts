import { css } from '../../shared/ui/css.js';

export const statusBarStyles = css`
  .bar,
  .stats,
  .commands {
    display: flex;
    gap: 0.375em;
  }

  .bar {
    flex-wrap: wrap;
  }

  .stats,
  .commands {
    flex: 1 1 16em;
    min-width: 0;
  }

  .stat {
    flex: 1;
    display: grid;
    grid-template-rows: 0.875em 1.375em 0.875em;
    min-width: 0;
    padding: 0.125em;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.625);
    background: var(--_surface);
    text-align: center;
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }

  .stat > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .stat b {
    font-size: 1.125em;
  }

  .stat span {
    color: var(--_muted);
    font-size: 0.6875em;
  }

  .commands .icon {
    flex: 1;
    width: 0;
  }

  progress {
    appearance: none;
    width: 100%;
    height: 0.375em;
    overflow: hidden;
    border: 0;
    border-radius: 1em;
    background: var(--_surface);
  }

  ::-webkit-progress-bar {
    background: none;
  }

  ::-webkit-progress-value {
    background: var(--_accent);
  }

  ::-moz-progress-bar {
    background: var(--_accent);
  }
`;
