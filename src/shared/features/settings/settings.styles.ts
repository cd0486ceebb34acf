import { css } from 'lit';

export const settingsStyles = css`
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.625em;
    font-size: 0.875em;
    font-weight: 600;
  }

  /* Two to a row, unless a word or a choice needs more room than that. */
  .fields > * {
    display: flex;
    flex: 1 1 max(40%, 9em);
    flex-direction: column;
    max-width: 100%;
  }

  .fields .actions {
    flex-flow: row;
    min-width: min-content;
    margin: 0;
  }

  .fields button {
    min-height: 2.75em;
  }

  label span {
    display: block;
    margin-bottom: 0.125em;
    color: var(--_muted);
    font-size: 0.85em;
  }

  select {
    height: 2.75em;
    padding: 0 0.375em;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.5);
    background: var(--_surface);
    color: inherit;
    font: inherit;
    text-overflow: ellipsis;
  }

  .check {
    display: flex;
    align-items: center;
    gap: 0.375em;
    margin-top: 2px;
  }

  .check input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--_accent);
  }
`;
