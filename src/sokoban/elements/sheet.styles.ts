import { css } from '../../shared/ui/css.js';

export const sheetStyles = css`
  .sheet {
    position: absolute;
    z-index: 1;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: 0.5em;
    border-radius: inherit;
    background: var(--_background);
    overflow-wrap: anywhere;
  }

  .heading {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0.25em;
  }

  .heading h2 {
    flex: 1;
    font-size: 1.125em;
  }

  [dir='rtl'] .heading svg {
    scale: -1 1;
  }

  .content {
    flex: 1;
    padding: 0.25em;
    overflow: auto;
  }

  .levels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(3.75em, 15%), 1fr));
    gap: 0.375em;
  }

  .levels button {
    padding: 0.375em;
    font-size: 0.875em;
  }

  .levels [aria-current='true'] {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }

  .levels :focus-visible {
    outline-offset: 2px;
  }

  .levels button:disabled {
    opacity: 0.45;
  }

  .levels svg {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    margin-bottom: 0.25em;
    stroke-width: 1;
    stroke-linecap: square;
  }

  .walls {
    stroke: var(--arcade-wall, light-dark(#7c86a3, #7782ad));
  }

  .levels .round {
    stroke-linecap: round;
  }

  label {
    display: block;
    margin-top: 1em;
    font-weight: 600;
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
    word-break: break-all;
    resize: none;
  }

  .content h3 {
    margin: 0.25em 0;
    font-size: 1em;
  }

  .content ul {
    margin: 0;
    padding-inline-start: 1.25em;
    color: var(--_muted);
    font-size: 0.875em;
  }
`;
