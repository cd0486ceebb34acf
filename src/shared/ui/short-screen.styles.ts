import { css } from 'lit';

/** On a phone on its side, and in fullscreen, the status bar stands beside the board. placeholder.css follows this. */
export const shortScreenStyles = css`
  @media (max-height: 30em) and (min-width: 30em) and (min-aspect-ratio: 4/3) {
    .with-status,
    .with-status + .strut {
      --_side: 15.625em;
    }

    .with-status {
      container: frame / inline-size;
    }

    .frame:has(> .notice) {
      max-height: 100svh;
    }
  }

  @media (min-aspect-ratio: 4/3) {
    :host(:fullscreen) .with-status {
      --_side: 15.625em;
      --_board-height: calc(100svh - 1.5em);
      container: frame / inline-size;
    }
  }

  @container frame (min-width: 28em) {
    .play {
      display: grid;
      grid-template: 1fr auto auto / minmax(13.5em, 1fr) minmax(0, var(--_board-width));
      row-gap: 0;
    }

    .play > .status {
      align-self: start;
    }

    .play > .stage {
      grid-area: 1 / 2 / 4;
      place-self: stretch center;
      translate: none !important;
      scale: none !important;
    }

    .remark {
      flex-wrap: wrap;
      margin: 0.25em 0 0;
    }

    .behind-result .card {
      width: max(14.25em, 100% - var(--_board-width) - 0.875em);
      margin: auto 0;
    }

    .behind-home .card {
      width: min(100%, 32em);
      padding-block: 0.5em;
    }
  }
`;
