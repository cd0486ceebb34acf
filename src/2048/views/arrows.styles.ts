import { css } from 'lit';

export const arrowStyles = css`
  .arrows {
    --_cell: min(100cqw / (var(--_columns) + 0.1), 100cqh / (var(--_rows) + 0.1));
    position: absolute;
    z-index: 2;
    inset: 0;
    pointer-events: none;
  }

  /* Small enough to stay between the numbers of four cells. */
  .arrow {
    position: absolute;
    left: calc(100% * (var(--_x) + 0.05) / (var(--_columns) + 0.1));
    top: calc(100% * (var(--_y) + 0.05) / (var(--_rows) + 0.1));
    display: grid;
    place-items: center;
    width: calc(var(--_cell) * 0.42);
    aspect-ratio: 1;
    border: 1px solid transparent;
    border-radius: 50%;
    background: var(--_accent);
    box-shadow: 0 0 0 calc(var(--_cell) * 0.03) var(--_background);
    color: var(--arcade-accent-text, var(--_light, #fff) var(--_dark, #14123a));
    translate: -50% -50%;
  }

  .arrow svg {
    width: 80%;
    stroke-width: 3.5;
  }
`;
