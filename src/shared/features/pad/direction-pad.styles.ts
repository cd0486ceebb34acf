import { css } from 'lit';

export const padStyles = css`
  .pad {
    display: flex;
    flex: none;
    gap: 0.375em;
    direction: ltr;
  }

  .pad .icon {
    flex: 1;
    min-height: 3em;
  }

  /* While no move can be made. */
  .pad.idle {
    visibility: hidden;
  }

  /* It keeps a real size and place, where a screen reader draws its cursor. */
  .pad.unseen {
    position: absolute;
    inset: auto 0.75em 0;
    clip-path: inset(50%);
  }

  .pad.unseen svg {
    display: none;
  }
`;
