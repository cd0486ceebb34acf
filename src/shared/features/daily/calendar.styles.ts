import { css } from 'lit';

export const calendarStyles = css`
  .month {
    display: flex;
    align-items: center;
  }

  .month .icon {
    background: none;
  }

  [dir='rtl'] .month svg {
    scale: -1 1;
  }

  .content .month h3 {
    flex: 1;
    margin: 0;
    font-size: 1em;
    text-align: center;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.1875em;
    text-align: center;
  }

  .days > small {
    color: var(--_muted);
  }

  .days button {
    min-height: 2.875em;
    padding: 0;
    background: none;
    font-size: 0.875em;
    opacity: 1;
  }

  .days button:first-of-type {
    grid-column: var(--_first);
  }

  .days button small {
    height: 1.25em;
    color: inherit;
  }

  .days button small::before {
    content: attr(data-result);
  }

  .days .future {
    opacity: 0.35;
  }

  .days [part~='played'] {
    background: var(--_surface);
  }

  .days [part~='counted'] {
    background: var(--_accent);
    color: var(--arcade-accent-text, var(--_light, #fff) var(--_dark, #14123a));
  }

  .days [aria-current='true'] {
    border-color: var(--_background);
    box-shadow: 0 0 0 2px var(--_accent);
  }
`;
