import { css } from 'lit';

export const boardStyles = css`
  .stage {
    aspect-ratio: var(--_columns) / var(--_rows);
    /* As in the status bar, because each font takes a trip to the system before the first draw. */
    font-weight: 700;
  }

  .stage > * {
    position: relative;
  }

  .board {
    /* The extra tenth is the rim. */
    --_fit: min(100cqw / (var(--_columns) + 0.1), 100cqh / (var(--_rows) + 0.1));
    --_corner: min(var(--_radius) * 0.75, var(--_cell) * 0.16);
    width: calc(var(--_cell) * (var(--_columns) + 0.1));
    height: calc(var(--_cell) * (var(--_rows) + 0.1));
    /* So that a new tile lays out nothing beyond the board, and no z-index lifts it over the hint. */
    contain: size layout;
    padding: calc(var(--_cell) * 0.05);
    border-radius: calc(var(--_corner) + var(--_cell) * 0.08);
    background: var(--arcade-board, var(--_light, #cfd5ec) var(--_dark, #0b0c1a));
  }

  [role='gridcell'],
  [part~='tile'] {
    width: calc(var(--_cell) * 0.92);
    aspect-ratio: 1;
    margin: calc(var(--_cell) * 0.04);
    border-radius: var(--_corner);
    background: var(--arcade-cell, var(--_light, #dfe3f4) var(--_dark, #1c1f38));
  }

  /* The size of the first cell, and over it. */
  .tiles {
    position: absolute;
    width: var(--_cell);
    height: var(--_cell);
    font-size: var(--_cell);
  }

  /* This is what moves, so it has no variable or calculation to work out on each frame. */
  .tiles > * {
    position: absolute;
    inset: 0;
    contain: strict;
  }

  .spare {
    scale: 0;
  }

  [part~='tile'] {
    display: grid;
    place-items: center;
    contain: strict;
    box-shadow: inset 0 calc(var(--_cell) * -0.04) #1a183826;
  }

  /* In "How to play". */
  .samples .sample {
    --_corner: 0.4rem;
    --_cell: 2.5rem;
    width: var(--_cell);
    height: var(--_cell);
    font-size: var(--_cell);
    font-weight: 700;
  }

  [part~='badge'] {
    position: absolute;
    bottom: calc(var(--_cell) * 0.05);
    padding: 0 calc(var(--_cell) * 0.035);
    border-radius: 0.5em;
    background: #1a1838;
    color: #fff;
    font-size: calc(var(--_cell) * 0.7 / var(--_digits));
    line-height: 1.15;
    white-space: nowrap;
  }

  /* A diagram keeps all of a small space for its board. */
  .frame:not(.with-status) .play {
    padding: clamp(0em, 10% - 0.75em, 0.75em);
  }

  .frame:not(.with-status) .notice:not(.own-row) {
    --_margin: clamp(0em, 10% - 0.75em, 0.75em);
    inset: auto var(--_margin) var(--_margin);
    display: flex;
    flex-wrap: wrap;
    max-height: 100%;
    overflow: auto;
  }

  .frame:not(.with-status) .notice p {
    flex: 1 1 7em;
    max-height: none;
  }

  @container (max-width: 10em) {
    [data-short] {
      /* The tile's own size is an inline style. */
      font-size: 0 !important;
    }

    [data-short]::after {
      content: attr(data-short);
      position: absolute;
      font-size: calc(var(--_cell) * var(--_short-size));
    }
  }

  @media (forced-colors: active) {
    [role='gridcell'] {
      border: 1px dotted;
    }

    [part~='tile'] {
      border: 2px solid;
    }
  }
`;
