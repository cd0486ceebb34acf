import { css } from 'lit';

export const replayStyles = css`
  .replay {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.625em;
    min-height: 0;
    /* Fills the frame, whatever the shape of the replay's board. */
    height: 17.5em;
    position: relative;
    container: replay / size;
    margin: -0.75em;
    padding: 0.75em;
    border-radius: inherit;
    background: var(--_background);
  }

  .replay .stage {
    flex: 1 1 0;
    max-height: none;
    aspect-ratio: auto;
  }

  .replay .bar {
    display: flex;
    align-items: center;
    gap: 0.375em;
  }

  .replay h2 {
    flex: 1;
    font-size: 1.125em;
  }

  .replay .transport {
    flex-wrap: wrap;
    direction: ltr;
  }

  .replay .status,
  .replay input {
    flex: 1;
    min-width: 0;
  }

  .replay .transport input {
    flex-basis: 4em;
    height: 2.5em;
    margin: 0 0.25em;
    accent-color: var(--_accent);
    font: inherit;
  }

  /* In a small diagram the board gets the room. The title and the counters go, and Close joins the other buttons. */
  @container replay (max-height: 22em) {
    .frame:not(.with-status) .replay > .bar {
      display: none;
      font-size: clamp(0.625em, 5cqw, 0.875em);
    }

    .frame:not(.with-status) .replay h2 {
      display: none;
    }

    .frame:not(.with-status) .replay > :first-child {
      display: flex;
      position: absolute;
      right: calc((100% - 100cqw) / 2);
      bottom: calc((100% - 100cqh) / 2);
    }

    .frame:not(.with-status) .replay > .transport {
      display: flex;
      gap: 2px;
      padding-right: calc(2.5em + 2px);
    }

    .frame:not(.with-status) .replay input {
      flex-basis: 3em;
    }
  }

  /* On a phone on its side, the board stands beside the rest. */
  @container frame (min-width: 28em) {
    .replay {
      display: grid;
      grid-template: auto 1fr auto auto / minmax(15em, 1fr) minmax(0, 1fr);
      column-gap: 0.75em;
    }

    .replay > .bar {
      align-self: center;
    }

    .replay .stage {
      grid-area: 1 / 2 / -1;
    }
  }
`;
