import { css } from 'lit';

export const textAreaStyles = css`
  .content > label {
    display: block;
    margin-top: 0.5em;
  }

  textarea {
    display: block;
    width: 100%;
    margin: 0.25em 0 0;
    padding: 0.5em;
    border: 1px solid var(--_muted);
    border-radius: calc(var(--_radius) * 0.5);
    background: var(--_surface);
    color: inherit;
    font: 1em monospace;
    overflow-wrap: anywhere;
    resize: none;
  }
`;
