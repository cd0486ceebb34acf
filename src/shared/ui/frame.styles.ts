import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    max-width: 100%;
    max-height: 100%;
    /* Safari takes 100% of a dialog's height to be 0. */
    max-height: -webkit-fill-available;
  }

  :host([hidden]) {
    display: none;
  }

  .frame {
    /* Nothing that the page sets may be inherited, except that it can hide or disable the game. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;

    --_background: var(--arcade-background, light-dark(#f7f8fc, #14162a));
    --_surface: var(--arcade-surface, light-dark(#e6e9f5, #262a48));
    --_muted: var(--arcade-muted-text, light-dark(#545a7c, #adb3d6));
    --_accent: var(--arcade-accent, light-dark(#4f3fd9, #a9a2ff));
    --_radius: var(--arcade-radius, 1em);
    --_board-height: var(--arcade-board-max-height, 70svh);

    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    position: relative;
    isolation: isolate;
    box-sizing: border-box;
    width: 100%;
    max-width: max(21em, var(--_board-height) + 1.5em);
    min-height: 0;
    margin: 0 auto;
    border-radius: calc(var(--_radius) * 1.25);
    background: var(--_background);
    color: var(--arcade-text, light-dark(#1c1f3a, #eef0ff));
    color-scheme: light dark;
    font-family: var(--arcade-font, system-ui, sans-serif);
    line-height: 1.25;
    -webkit-tap-highlight-color: transparent;
  }

  .light {
    color-scheme: light;
  }

  .dark {
    color-scheme: dark;
  }

  .play,
  .overlay {
    grid-area: 1 / 1;
    display: flex;
    flex-direction: column;
    gap: 0.625em;
    padding: 0.75em;
  }

  .overlay {
    z-index: 1;
    border-radius: inherit;
    background: color-mix(in srgb, var(--_background) 62%, transparent);
  }

  .card {
    width: min(100%, 20em);
    margin: auto;
    padding: 0.875em;
    overflow: auto;
    border: 2px solid var(--_surface);
    border-radius: var(--_radius);
    background: var(--_background);
    box-shadow: 0 0.5em 2em #0b0c2040;
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2,
  p {
    margin: 0;
  }

  h2 {
    font-size: 1.5em;
  }

  .card p {
    margin-top: 0.25em;
    color: var(--_muted);
    text-wrap: balance;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375em;
  }

  .actions:has(button) {
    margin-top: 0.75em;
  }

  .actions button {
    flex: 1 0 40%;
    max-width: 100%;
    padding: 0 0.5em;
  }

  .notice {
    position: absolute;
    z-index: 2;
    inset: auto 0.75em 0.75em;
    display: flex;
    align-items: start;
    gap: 0.5em;
    padding: 0.625em;
    border: 2px solid light-dark(#c2264b, #ff8fa8);
    border-radius: var(--_radius);
    background: var(--_background);
    font-size: 0.875em;
  }

  .notice > div {
    flex: 1;
    align-self: center;
  }

  .announcer {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media (prefers-reduced-motion: no-preference) {
    .overlay {
      animation: appear 0.15s backwards;
    }

    /* Lets the player see the last move land. */
    .overlay:has([part~='result']) {
      animation: appear 0.3s 0.35s backwards;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
