import { css } from 'lit';

export const filesStyles = css`
  #paste {
    margin: 0.25em 0 0;
    color: var(--_muted);
    font-size: 0.8125em;
  }
`;
