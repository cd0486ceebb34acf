import { css } from 'lit';

export const levelPickerStyles = css`
  .tally {
    margin: 0.375em 0 0.625em;
    color: var(--_muted);
    font-size: 0.875em;
    text-align: center;
  }

  .levels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(3.75em, 15%), 1fr));
    gap: 0.375em;
  }

  .levels button {
    position: relative;
    min-width: 0;
    padding: 0.375em 0.375em 0.125em;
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
  }

  .levels small {
    display: block;
    height: 1.25em;
    color: var(--_accent);
    font-size: 0.8em;
  }

  /* Drawn, because the button's label already says it. */
  [data-best]::before {
    /* A tick. The minifier leaves a tagged template as it is, and a classic script must be ASCII. */
    content: '\\2713' ' ' attr(data-best);
  }

  .levels small svg {
    display: inline;
    width: 1.1em;
    margin: 0;
    vertical-align: -0.2em;
    color: var(--_muted);
  }

  [part~='level-title'] bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* A level that was left half played. */
  [part~='under-way']::after {
    content: '';
    position: absolute;
    inset-block-end: 0.375em;
    inset-inline-end: 0.375em;
    border: 0.25em solid var(--_accent);
    border-radius: 50%;
  }

  .content h3 {
    margin: 0.75em 0 0.25em;
    font-size: 1em;
  }

  .problems {
    margin: 0;
    padding-inline-start: 1.25em;
    color: var(--_muted);
    font-size: 0.875em;
  }
`;
