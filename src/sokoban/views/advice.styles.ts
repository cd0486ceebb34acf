import { css } from 'lit';

export const adviceStyles = css`
  .advice {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.25em;
  }

  .advice p {
    flex: 1 1 9.5em;
    margin: 0;
    font-size: 0.8125em;
    font-weight: 600;
    line-height: 1.15;
  }

  .advice [part~='play'] {
    padding: 0 0.5em;
  }
`;
