import { css } from 'lit';
import { inTrueColors } from '../../shared/ui/true-colors.js';

export const boardStyles = inTrueColors(css`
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
    width: calc(var(--_cell) * (var(--_columns) + 0.1));
    height: calc(var(--_cell) * (var(--_rows) + 0.1));
    /* So that a new tile lays out nothing beyond the board, and no z-index lifts it over the hint. */
    contain: size layout;
    padding: calc(var(--_cell) * 0.05);
    border-radius: calc(min(var(--_radius) * 0.75, var(--_cell) * 0.16) + var(--_cell) * 0.08);
    background: var(--arcade-board, var(--_light, #cfd5ec) var(--_dark, #0b0c1a));
    font-size: var(--_cell);
  }

  /* Cells and tiles are sized in shares and ems, because the browser reads all of --_cell's sum anew at each use. */
  .board [role='row'] {
    height: calc(100% / var(--_rows));
  }

  [role='gridcell'] {
    flex: 1;
    margin: calc(min(var(--arcade-gap, 8% / var(--_columns)), 30% / var(--_columns)) / 2);
    border-radius: min(var(--_radius) * 0.75, 0.16em);
    background: var(--arcade-cell, var(--_light, #dfe3f4) var(--_dark, #1c1f38));
  }

  /* The size of the first cell, and over it. */
  .tiles {
    position: absolute;
    width: var(--_cell);
    height: var(--_cell);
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

  .tile {
    display: grid;
    place-items: center;
    position: absolute;
    inset: calc(min(var(--arcade-gap, 8%), 30%) / 2);
    contain: strict;
    border-radius: min(var(--_radius) * 0.75, 0.16em / var(--_text-size));
    background: var(--_fill);
    /* In ems, because --_cell here would double the style work of a move. */
    box-shadow:
      inset 0 calc(-0.04em / var(--_text-size)) #1a183826,
      inset 0 0 0 1000px var(--_shade, #0000);
    color: var(--_ink);
    font-size: calc(var(--_text-size) * 1em);
  }

  /* On a light system Chrome's forced dark mode ignores "only", and turns every digit white.
     Nothing else makes this scheme dark, so only then is the tile shaded to suit them. */
  @supports (color: light-dark(#000, #000)) {
    .tile {
      --_shade: light-dark(#0000, #0008);
      color-scheme: only light;
    }
  }

  /* Set four times too large and scaled back, so that a browser's least font size leaves it whole. */
  .lettering,
  [data-short]::after {
    position: absolute;
    inset: 50% auto auto 50%;
    width: max-content;
    max-width: 400%;
    font-size: 4em;
    translate: -50% -50%;
    scale: 0.25;
  }

  /* In "How to play". */
  .samples .sample {
    --_cell: 2.5rem;
    position: relative;
    width: var(--_cell);
    height: var(--_cell);
    font-size: var(--_cell);
    font-weight: 700;
  }

  .badge {
    position: absolute;
    bottom: calc(var(--_cell) * 0.05);
    width: calc(var(--_digits) * 0.7em + var(--_cell) * 0.07);
    height: 1.15em;
    border-radius: 0.5em;
    background: #1a1838;
    color: #fff;
    font-size: calc(var(--_cell) * 0.7 / max(3, var(--_digits)));
    line-height: 1.15;
    white-space: nowrap;
  }

  /* A diagram keeps all of a small space for its board. */
  .frame:not(.with-status) .play {
    padding: clamp(0em, 10% - 0.75em, 0.75em);
  }

  .frame:not(.with-status) .play + .notice {
    position: absolute;
    grid-area: auto;
    margin: 0;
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
    [data-short] > .lettering {
      display: none;
    }

    [data-short]::after {
      content: attr(data-short);
      font-size: calc(4 * var(--_cell) * var(--_short-size));
    }
  }

  @media (forced-colors: active) {
    [role='gridcell'] {
      border: 1px dotted;
    }

    .tile {
      border: 2px solid;
    }
  }
`);
