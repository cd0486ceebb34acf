import { css } from 'lit';

/** The colour of each grade, for ratings and for arrows. */
export const gradeStyles = css`
  .best {
    --_grade: #12713f;
  }

  .good {
    --_grade: #2e5fb0;
  }

  .mistake {
    --_grade: #9a5b00;
  }

  .blunder {
    --_grade: #c4234b;
  }

  .rating,
  .arrow:is(.best, .good, .mistake, .blunder) {
    background: var(--_grade);
    color: #fff;
  }

  .ratings {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.25em;
    direction: ltr;
  }

  .ratings > * {
    flex: 1 1 0;
  }

  .rating {
    padding: 0.125em;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.5);
    font-size: 0.75em;
    font-weight: 700;
    line-height: 1.05;
    text-align: center;
    white-space: nowrap;
  }

  .rating svg {
    width: 1em;
    vertical-align: -0.125em;
    stroke-width: 3;
  }

  .rating small {
    display: block;
    font-size: 0.9167em;
    font-weight: 400;
  }
`;
