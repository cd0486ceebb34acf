import { css } from 'lit';

export const resultStyles = css`
  /* After a crash the board stays where it is, and a tap on it retries. */
  .behind-over {
    pointer-events: none;
  }

  .frame[data-dialog~='over'] .stage {
    translate: none;
    scale: none;
  }

  .behind-over .card {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.75em;
    pointer-events: auto;
  }

  .behind-over slot {
    flex: 1 1 12em;
  }

  .behind-over .actions {
    flex: 1 1 14em;
    /* Clear of the corner's button, where they share the heading's line. */
    margin-inline-end: clamp(0em, (100% - 26.75em) * 999, 1.75em);
  }
`;
