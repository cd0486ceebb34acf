import { css } from 'lit';

export const rowListStyles = css`
  .rows {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .rows li {
    display: flex;
    gap: 0.25em;
    margin-bottom: 0.375em;
  }

  .rows button:first-child {
    display: flex;
    align-items: center;
    gap: 0.625em;
    flex: 1;
    min-width: 0;
    padding: 0.375em 0.5em;
    text-align: start;
  }

  .rows [aria-current] {
    border-color: var(--_accent);
    box-shadow: inset 0 0 0 1px var(--_accent);
  }

  .rows button:first-child svg {
    flex: none;
    width: 2.75em;
  }

  .lines {
    min-width: 0;
  }

  .lines bdi {
    display: block;
    width: fit-content;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
`;
