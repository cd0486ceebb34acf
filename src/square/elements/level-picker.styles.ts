import { css } from '../../shared/ui/css.js';

export const levelPickerStyles = css`
  /* The list scrolls, so that the card never makes the game taller. */
  .overlay:has(.picker) {
    position: absolute;
    inset: 0;
  }

  .picker {
    display: flex;
    flex-direction: column;
    width: min(100%, 22em);
    padding: 0.625em;
  }

  progress {
    flex: none;
    width: 100%;
    height: 0.375em;
    margin: 0.5em 0;
    overflow: hidden;
    border: 0;
    border-radius: 1em;
    background: var(--_surface);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--_accent);
  }

  progress::-moz-progress-bar {
    background: var(--_accent);
  }

  .level-list {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.25em;
    padding: 4px;
    overflow: auto;
  }

  .level-list button {
    position: relative;
    padding: 0;
    line-height: 1.1;
  }

  .level-list [aria-current='true'] {
    border: 2px solid var(--_accent);
  }

  .level-list small {
    display: block;
    color: var(--_accent);
    font-size: 0.6875em;
  }

  .level-list small::before {
    content: '✓';
  }

  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
