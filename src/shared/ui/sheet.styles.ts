import { css } from 'lit';

export const sheetStyles = css`
  .sheet {
    position: absolute;
    z-index: 1;
    grid-area: 1 / 1 / 2 / 2;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: 0.5em;
    border-radius: inherit;
    background: var(--_background);
    overflow-wrap: break-word;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25em;
    padding: 0.25em;
  }

  .heading h2 {
    flex: 1;
    margin: 0 0.25em;
    font-size: 1.125em;
  }

  .tools {
    display: flex;
    gap: inherit;
    margin-inline-start: auto;
  }

  .tabs {
    display: flex;
    flex: 1 1 20em;
    flex-wrap: wrap;
    font-size: 0.8125em;
  }

  .tabs button {
    flex: 1 1 auto;
    min-height: 2.75em;
    padding: 0 0.25em;
    font-weight: 400;
    border-width: 0 0 2px;
    border-color: var(--_surface);
    border-radius: 0;
    background: none;
    color: var(--_muted);
  }

  .tabs [aria-current] {
    border-color: var(--_accent);
    color: inherit;
  }

  [dir='rtl'] .heading svg {
    scale: -1 1;
  }

  .content {
    position: relative;
    flex: 1;
    padding: 0.25em;
    overflow: auto;
  }

  .explanation {
    margin: 0.5em 0.25em;
    color: var(--_muted);
    text-align: center;
    text-wrap: balance;
  }
`;
