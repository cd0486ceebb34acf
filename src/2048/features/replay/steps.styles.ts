import { css } from 'lit';

/** A row of small buttons under the board of a replay or a review. */
export const stepStyles = css`
  .steps {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375em;
    margin-top: 0.375em;
  }

  .replay > .steps {
    margin: 0;
  }

  .steps button {
    flex: 3 1 0;
    min-width: min-content;
    min-height: 2.75em;
    padding: 0 0.375em;
    font-size: 0.8125em;
    line-height: 1.1;
  }

  .steps .icon {
    flex-grow: 1;
    min-width: 2em;
  }
`;
