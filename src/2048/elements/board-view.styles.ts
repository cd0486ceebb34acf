import { css } from 'lit';

export const boardStyles = css`
  :host {
    display: grid;
    place-items: center;
    width: 100%;
    min-height: 0;
    max-height: var(--_board-height);
    aspect-ratio: var(--_columns) / var(--_rows);
    container-type: size;
    /* The width to ask for where the page shrinks to fit, as in a dialog. */
    contain-intrinsic-width: 24em;
    direction: ltr;
  }

  .board {
    /* The rim is a twentieth of a cell on each side, the same as the margin within a cell. */
    --_cell: min(100cqw / (var(--_columns) + 0.1), 100cqh / (var(--_rows) + 0.1));
    --_gap: calc(var(--_cell) * 0.04);
    --_corner: min(var(--_radius) * 0.75, var(--_cell) * 0.16);
    position: relative;
    padding: calc(var(--_cell) * 0.05);
    border-radius: calc(var(--_corner) + var(--_gap) * 2);
    background: var(--arcade-board, light-dark(#cfd5ec, #0b0c1a));
    user-select: none;
    -webkit-user-select: none;
  }

  [tabindex] {
    touch-action: pinch-zoom;
  }

  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }

  [role='row'] {
    display: flex;
  }

  [role='gridcell'],
  .stand-ins {
    position: relative;
    width: var(--_cell);
    height: var(--_cell);
  }

  .stand-ins {
    position: absolute;
  }

  .stand-ins .tile {
    opacity: 0;
  }

  [role='gridcell']::before {
    content: '';
    position: absolute;
    inset: var(--_gap);
    border: 1px solid transparent;
    border-radius: var(--_corner);
    background: var(--arcade-cell, light-dark(#dfe3f4, #1c1f38));
  }

  .tile:not([hidden]) {
    position: absolute;
    z-index: 1;
    inset: var(--_gap);
    display: grid;
    place-items: center;
    contain: strict;
    border-radius: var(--_corner);
    background: var(--_fill);
    box-shadow: inset 0 calc(var(--_gap) * -1) #1a183826;
    color: var(--_ink);
    font-size: calc(var(--_cell) * var(--_font-scale));
    font-weight: 700;
    line-height: 1.05;
    text-align: center;
    overflow-wrap: anywhere;
  }

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  @media (forced-colors: active) {
    .tile {
      border: 2px solid;
    }
  }
`;
