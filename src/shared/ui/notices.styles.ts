import { css } from 'lit';

export const noticeStyles = css`
  /* In a row of its own, where it hides nothing. */
  .notice {
    z-index: 3;
    display: grid;
    grid-area: 2 / 1;
    grid-template-columns: 1fr auto;
    gap: 0.5em;
    margin: 0 0.85em 0.85em;
    padding: 0.625em;
    border: 2px solid #e5486d;
    border-radius: var(--_radius);
    background: var(--_background);
    font-size: 0.875em;
  }

  /* A screen that fills the frame gives up the room itself. */
  [data-dialog~='sheet'] .play {
    grid-row-end: 3;
    visibility: hidden;
  }

  .warning {
    border-color: var(--_accent);
  }

  .notice > * {
    margin: auto 0;
  }

  /* It may be a long link for the player to select. */
  .notice p {
    max-height: 10em;
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .announcer {
    position: absolute;
    clip-path: inset(50%);
  }

  /* Contained and in the flow of its parent, so that a new message lays out nothing else. */
  [role='status'] {
    width: 1px;
    height: 1px;
    contain: strict;
    white-space: nowrap;
  }
`;
