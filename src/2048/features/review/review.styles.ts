import { css } from 'lit';

export const reviewStyles = css`
  .replay.review {
    gap: 0.375em;
    /* It may make a low frame taller, since the board must stay legible. */
    height: min(27em, 100svh - 2em);
  }

  .moments {
    flex: 1 1 0;
    overflow: auto;
  }

  .moments button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.25em 0.625em;
    width: 100%;
    margin-bottom: 0.25em;
    padding: 0.125em;
    background: none;
    outline-offset: -2px;
    text-align: start;
  }

  .replay .moments .stage {
    flex: none;
    width: 8.5em;
    aspect-ratio: 1;
  }

  .moments span {
    flex: 1 1 9em;
    min-width: 0;
    overflow-wrap: break-word;
  }

  .moments small {
    font-size: 0.8125em;
  }

  /* As high as its longest text, so that the board keeps its size from move to move. */
  .verdict {
    min-height: 3.75em;
    margin: 0;
    font-size: 0.8125em;
    text-align: center;
  }

  .verdict b {
    display: block;
  }

  .chart {
    position: relative;
    height: 2.25em;
    border-radius: 0.375em;
    background: var(--_surface);
    direction: ltr;
  }

  .chart svg {
    width: 100%;
    height: 100%;
    stroke: none;
    stroke-linecap: butt;
  }

  .review .curve {
    --_mark: color-mix(in srgb, var(--_accent) 45%, var(--_surface));
    fill: var(--_mark);
  }

  .review .mistake {
    --_mark: var(--_light, #b36b00) var(--_dark, #ffc94d);
  }

  .review .blunder {
    --_mark: var(--_light, #c4234b) var(--_dark, #ff7593);
  }

  .marks {
    stroke: var(--_mark);
    vector-effect: non-scaling-stroke;
  }

  /* The move on show. The slider lies unseen over the whole chart. */
  .chart::after {
    content: '';
    position: absolute;
    inset: -2px auto -2px calc(var(--_at) * 100% - 1px);
    border-left: 2px solid;
    pointer-events: none;
  }

  .replay .chart input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    touch-action: pan-y;
  }

  .chart:focus-within {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }

  .chart [part='progress'] {
    position: absolute;
    inset: 0 0 auto;
    pointer-events: none;
    /* The review works from the end. */
    scale: -1 1;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 0.875em;
    margin: 0.375em 0 0;
    color: var(--_muted);
    font-size: 0.6875em;
  }

  .legend [class]:not(.announcer)::before {
    content: '';
    display: inline-block;
    height: 0.5em;
    margin-inline-end: 0.375em;
    border-left: 0.25em solid var(--_mark);
  }

  .legend .curve:not(.announcer)::before {
    border-left-width: 0.875em;
  }

  .legend .blunder:not(.announcer)::before {
    height: 0.875em;
  }

  @container frame (min-width: 28em) {
    .replay.review {
      grid-template-rows: auto 1fr auto;
      height: 17.5em;
    }

    .moments {
      grid-area: 1 / 2 / -1;
    }

    .review > :last-child {
      grid-area: 3 / 1;
    }
  }
`;
