import { css } from 'lit';

export const hintStyles = css`
  .actor > [part='arrow'] {
    display: grid;
    inset: 0.12em;
    border-radius: 50%;
    background: var(--_player);
    box-shadow: 0 0 0.5em var(--_player);
    color: var(--_background);
    transform: translateY(-1em);
  }

  [part='arrow'] svg {
    width: 100%;
    stroke-width: 3;
  }

  [part='arrow'].right {
    rotate: 90deg;
  }

  [part='arrow'].down {
    rotate: 180deg;
  }

  [part='arrow'].left {
    rotate: 270deg;
  }

  /* Most searches end sooner than this, and should not flash a message. */
  .thinking {
    animation: wait 0.3s step-end;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
`;
