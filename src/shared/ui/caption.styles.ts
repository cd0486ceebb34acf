import { css } from 'lit';

export const captionStyles = css`
  /* The line under the board, for captions and passing controls. So nothing need lie on the board. */
  .remark {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.375em;
    margin: -0.375em 0 -0.5em;
  }

  .with-remarks .remark {
    min-height: 2em;
  }

  .remark[hidden] {
    display: none;
  }

  .remark button {
    flex: none;
    min-height: 2.25em;
    font-size: 0.875em;
    line-height: 1;
  }

  .caption {
    display: flex;
    align-items: center;
    gap: 0.375em;
    min-width: 0;
    margin: 0;
    color: var(--_muted);
    font-size: 0.8125em;
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
  }
`;
