import { css } from 'lit';

export const cardStyles = css`
  .overlay {
    z-index: 1;
    border-radius: inherit;
    background: color-mix(in srgb, var(--_background) 70%, transparent);
  }

  .card {
    position: relative;
    width: min(100%, 20em);
    margin: auto;
    padding: 0.875em;
    overflow: auto;
    border: 2px solid var(--_surface);
    border-radius: var(--_radius);
    background: var(--_background);
    box-shadow: 0 0.5em 2em #0b0c2030;
    text-align: center;
    /* Unlike anywhere, this leaves a button as wide as its longest word. */
    overflow-wrap: break-word;
  }

  /* A card comes up under a player who is still swiping, and a browser takes a sideways swipe for Back. */
  .overlay,
  .card {
    touch-action: pan-y pinch-zoom;
  }

  h2 {
    margin: 0;
    font-size: 1.5em;
  }

  .card p {
    margin: 0.25em 0 0;
    color: var(--_muted);
    text-wrap: balance;
  }

  .card .note {
    font-size: 0.875em;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375em;
    margin-top: 0.75em;
  }

  .actions button {
    flex: 1 0 40%;
    max-width: 100%;
    padding: 0.25em 0.5em;
  }

  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr));
    gap: 0 0.5em;
    margin-top: 0.5em;
  }

  .entries button {
    display: flex;
    align-items: center;
    gap: 0.75em;
    padding: 0.25em 0.5em;
    background: none;
    text-align: start;
  }

  .entries svg {
    flex: none;
    color: var(--_accent);
  }

  .entries span {
    min-width: 0;
  }

  @media (prefers-reduced-motion: no-preference) {
    .overlay {
      animation: appear calc(0.15s * var(--_pace)) backwards;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
