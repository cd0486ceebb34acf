import { css } from 'lit';

/** A row of small buttons under the board of a replay or a review. */
export const stepStyles = css`
  .steps {
    display: flex;
    gap: 0.375em;
    margin-top: 0.375em;
  }

  .replay > .steps {
    margin: 0;
  }

  .replay .steps {
    flex-wrap: nowrap;
  }

  .steps button {
    flex: 1 1 auto;
    min-height: 2.75em;
    padding: 0 0.375em;
    font-size: 0.8125em;
    line-height: 1.1;
  }

  .steps .icon {
    width: 2em;
  }
`;
